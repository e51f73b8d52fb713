def shuffle(tiles):
    tiles.reverse()
