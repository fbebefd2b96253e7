# The range of starts is one short, so an occurrence at the very end is lost.
text = input()
pattern = input()
print(sum(text.startswith(pattern, i) for i in range(len(text) - len(pattern))))
