import random


def can_win(flat, cols):
    tiles = [tile for tile in flat if tile]
    inversions = sum(tile > later for index, tile in enumerate(tiles) for later in tiles[index:])
    rows_below = (len(flat) - 1 - flat.index(0)) // cols
    return (inversions + (cols - 1) * rows_below) % 2 == 0


def deal(size):
    while True:
        flat = random.sample(range(size * size), size * size)
        if can_win(flat, size):
            return flat
