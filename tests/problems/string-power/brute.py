while (s := input()) != "END":
    n = len(s)
    print(max(k for k in range(1, n + 1) if s[: n // k] * k == s))
