def is_solvable(board, width):
    tiles = [tile for tile in board if tile]
    return (sum(a > b for i, a in enumerate(tiles) for b in tiles[i:]) + (width - 1) * (board.index(0) // width)) % 2 == 0
