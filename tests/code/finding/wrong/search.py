GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0]


def hamming(state):
    return sum(a != b for a, b in zip(state, GOAL))
