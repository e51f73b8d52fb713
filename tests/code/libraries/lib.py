ONE = 1
def one(): return 1
def weighted(check): return lambda t, cols: check(t, cols, 1)
