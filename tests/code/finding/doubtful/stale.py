class Puzzle:
    def __init__(self, size):
        self.size, self.blank_row = size, size - 1

    def move(self, row):
        self.blank_row = row

    def is_solvable(self, board):
        tiles = [tile for tile in board if tile]
        inversions = sum(a > b for i, a in enumerate(tiles) for b in tiles[i:])
        return (inversions + (self.size - 1) * (self.size - 1 - self.blank_row)) % 2 == 0
