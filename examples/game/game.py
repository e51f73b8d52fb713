"""A 15-puzzle with the commonest mistake: its check forgets the blank's row."""

import random

SIZE = 4


def is_solvable(board: list[int]) -> bool:
    tiles = [tile for tile in board if tile != 0]
    inversions = sum(later < tile for place, tile in enumerate(tiles) for later in tiles[place:])
    return inversions % 2 == 0


def shuffle() -> list[int]:
    while True:
        board = random.sample(range(SIZE * SIZE), SIZE * SIZE)
        if is_solvable(board):
            return board
