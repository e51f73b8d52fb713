import random

ROWS, COLS = 3, 4


def is_solvable(board):
    tiles = [tile for tile in board if tile]
    inversions = sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1 :])
    return (inversions + ROWS - 1 - board.index(0) // COLS) % 2 == 0


def shuffle():
    board = list(range(ROWS * COLS))
    random.shuffle(board)
    return board if is_solvable(board) else shuffle()
