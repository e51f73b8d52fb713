"""A user's game."""

import random
from collections import deque


def solved(cells):
    return [*range(1, cells), 0]


def parity(flat, cols):
    tiles = [tile for tile in flat if tile]
    inversions = sum(tile > later for index, tile in enumerate(tiles) for later in tiles[index:])
    return (inversions + (cols - 1) * (flat.index(0) // cols)) % 2


def can_win(flat, cols):
    return parity(flat, cols) == parity(solved(len(flat)), cols)


def ignores_the_blank(flat):
    return parity(flat, 1) == 0


def deal(size):
    while not can_win(flat := random.sample(range(size * size), size * size), size):
        pass
    return flat


def taxicab(flat, cols):
    homes = [(cell, tile - 1) for cell, tile in enumerate(flat) if tile]
    return sum(abs(cell // cols - home // cols) + abs(cell % cols - home % cols) for cell, home in homes)


def misplaced_with_the_blank(flat):
    return sum(tile != due for tile, due in zip(flat, solved(len(flat))))


def solve(flat, cols):
    """Where the blank goes, or None."""
    paths, queue = {tuple(flat): ""}, deque([flat])
    while queue:
        board = queue.popleft()
        if board == solved(len(flat)):
            return paths[tuple(board)]
        blank = board.index(0)
        for letter, cell in zip("UDLR", (blank - cols, blank + cols, blank - 1, blank + 1)):
            if 0 <= cell < len(flat) and (letter in "UD" or cell // cols == blank // cols):
                after = board.copy()
                after[blank], after[cell] = after[cell], 0
                if tuple(after) not in paths:
                    paths[tuple(after)] = paths[tuple(board)] + letter
                    queue.append(after)
    return None
