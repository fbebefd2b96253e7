# Searches afresh after each occurrence, which is quadratic when long occurrences overlap.
text = input()
pattern = input()
found = 0
at = text.find(pattern)
while at >= 0:
    found += 1
    at = text.find(pattern, at + 1)
print(found)
