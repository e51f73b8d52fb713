import random


def shuffle(tiles):
    random.shuffle(tiles)
