import lib
WEIGHTS, weight = [0], 0
def set_up():
    WEIGHTS[0] = lib.one()
set_up()
if lib.ONE:
    weight = 1
def ok(t, cols, by):
    return (sum(0 < b < a for i, a in enumerate(t) for b in t[i:]) + by * ((5 - t.index(0)) // cols)) % 2 == 0
def by_table(t, cols): return ok(t, cols, WEIGHTS[0])
def by_default(t, cols): return ok(t, cols, weight)
@lib.weighted
def decorated(t, cols, by=0): return ok(t, cols, by)
