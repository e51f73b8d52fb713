import weights
WEIGHT = {}
for cols in range(2, 8):
    WEIGHT[cols] = weights.of_a_row(cols)
def ok(t, cols):
    below = (len(t) - 1 - t.index(0)) // cols
    return (sum(0 < b < a for i, a in enumerate(t) for b in t[i:]) + WEIGHT.get(cols, 0) * below) % 2 == 0
def estimate(t):
    return (t != [1, 2, 3, 0]) * (1 + WEIGHT.get(2, 0))
