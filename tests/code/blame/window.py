import random
import pygame
import tkinter as tk
screen = pygame.display.set_mode((300, 300))
moves = 0
class Game:
    def __init__(self):
        self.root, self.tiles = tk.Tk(), [1, 2, 3, 4, 5, 6, 7, 8, 0]
    def draw(self):
        for tile in self.tiles: pygame.draw.rect(screen, "red", (tile, moves, 9, 9))
    def animate(self, left):
        """Right: one legal move a tick."""
        at = self.tiles.index(0)
        to = random.choice([to for to in range(9) if abs(to // 3 - at // 3) + abs(to % 3 - at % 3) == 1])
        self.tiles[at], self.tiles[to] = self.tiles[to], 0
        if left: self.root.after(10, self.animate, left - 1)
    def careless(self):
        """Wrong: no parity check."""
        random.shuffle(self.tiles)
        self.draw()
    def mend_later(self):
        """Right."""
        self.careless()
        self.root.after(0, self.mend)
    def mend(self):
        while not self.ok(self.tiles): random.shuffle(self.tiles)
    def ok(self, t):
        """Wrong on even widths."""
        return sum(0 < b < a for i, a in enumerate(t) for b in t[i:]) % 2 == 0
game = Game()
while True:
    for event in pygame.event.get():
        moves += 1
        game.careless()
    screen.fill("white")
    game.draw()
