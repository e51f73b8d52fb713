SETTINGS = {"cols": 3}
chosen = SETTINGS
chosen["cols"] = int(input())
def ok(t):
    cols = SETTINGS["cols"]
    below = (len(t) - 1 - t.index(0)) // cols
    return (sum(0 < b < a for i, a in enumerate(t) for b in t[i:]) + (cols - 1) * below) % 2 == 0
