import random


def is_solvable(grid):
    return all(len(set(row)) == len(row) and max(row) <= 9 for row in grid)


def shuffle_digits():
    return random.sample(range(1, 10), 9)
