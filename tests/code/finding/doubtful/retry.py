import random
def shuffle():
    tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0]
    random.shuffle(tiles)
    return tiles
def fine(tiles):
    return not sum(0 < b < a for i, a in enumerate(tiles) for b in tiles[i:]) & 1
def begin():
    tiles = shuffle()
    while not fine(tiles):
        tiles = shuffle()
    return tiles
