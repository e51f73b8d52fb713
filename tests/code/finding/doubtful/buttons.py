SIZE = 4
BUTTONS = dict(rows=2, cols=3)


def is_solvable(board):
    tiles = [tile for tile in board if tile]
    inversions = sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1 :])
    return (inversions + board.index(0) // SIZE) % 2 == 1
