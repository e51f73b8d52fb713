GOAL = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]


def is_solvable(state):
    tiles = [tile for row in state for tile in row if tile]
    return sum(a > b for i, a in enumerate(tiles) for b in tiles[i:]) % 2 == 1
