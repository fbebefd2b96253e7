# After a mismatch starts again from nothing instead of from the next shorter border.
text = input()
pattern = input()
s = pattern + "#" + text
border = [0] * len(s)
for i in range(1, len(s)):
    k = border[i - 1]
    if s[i] != s[k]:
        k = 0
    if s[i] == s[k]:
        k += 1
    border[i] = k
print(border.count(len(pattern)))
