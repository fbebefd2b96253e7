import random

letters = random.choice(["ab", "ab", "abc"])
print("".join(random.choices(letters, k=random.randint(1, 50))))
print("".join(random.choices(letters, k=random.randint(1, 5))))
