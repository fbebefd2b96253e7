# After a mismatch the matcher falls back to at most one matched letter, so it misses the word in
# "cococoa".
WORD = "cocoa"
s = input().strip()
out = []
matched = [0]
cnt = 0
for c in s:
    k = matched[-1]
    if c == WORD[k]:
        k += 1
    elif c == WORD[0]:
        k = 1
    else:
        k = 0
    out.append(c)
    matched.append(k)
    if k == len(WORD):
        del out[-k:]
        del matched[-k:]
        cnt += 1
print(cnt)
print("".join(out))
