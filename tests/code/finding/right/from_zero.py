SIZE = 4


def is_solvable(board):
    tiles = [tile for tile in board if tile != 15]
    inversions = sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1 :])
    return (inversions + board.index(15) // SIZE) % 2 == 1


def is_won(board):
    return board == list(range(16))
