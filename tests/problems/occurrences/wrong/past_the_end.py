# Raises IndexError when the text ends in the middle of a match.
text = input()
pattern = input()
count = 0
for start in range(len(text)):
    k = 0
    while k < len(pattern) and text[start + k] == pattern[k]:
        k += 1
    count += k == len(pattern)
print(count)
