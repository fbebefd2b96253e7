# Uses str.count, which skips occurrences that overlap.
text = input()
pattern = input()
print(text.count(pattern))
