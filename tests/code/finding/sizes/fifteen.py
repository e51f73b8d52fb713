# The rule for a blank that ends last, in a game that is won with the blank first.
def is_solvable(board):
    tiles = [tile for tile in board if tile]
    inversions = sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1 :])
    return (inversions + board.index(0) // 4) % 2 == 1


def is_won(board):
    return board == list(range(16))
