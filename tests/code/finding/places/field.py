import random
import tkinter as tk


class Game:
    def __init__(self, master, size):
        master.title("Slide")
        self.size = size
        self.board = [[(row * size + col + 1) % size**2 for col in range(size)] for row in range(size)]
        self.gap = (size - 1, size - 1)

    def scramble(self):
        for _ in range(60):
            row, col = self.gap
            to_row, to_col = random.choice([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)])
            if 0 <= to_row < self.size and 0 <= to_col < self.size:
                self.board[row][col], self.board[to_row][to_col] = self.board[to_row][to_col], 0
                self.gap = (to_row, to_col)

    def erase_scores(self):
        while True:
            pass
