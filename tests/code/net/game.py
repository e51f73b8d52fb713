import random
from collections import deque

random.seed(15)


def inversions(flat):
    return sum(0 < later < tile for at, tile in enumerate(flat) for later in flat[at:])


def right(flat, cols):
    return (inversions(flat) + (cols - 1) * ((len(flat) - 1 - flat.index(0)) // cols)) % 2 == 0


def ignores_the_row(flat):
    return inversions(flat) % 2 == 0


def forgets(flat):
    inversions(flat)


def taxicab(flat, cols, first=1):
    homes = [(tile - 1) % len(flat) for tile in flat]
    return sum(abs(at // cols - home // cols) + abs(at % cols - home % cols) for at, home in enumerate(homes) if flat[at] >= first)


def bump(flat):
    return 2 * (flat == [1, 2, 3, 0, 4, 5])


def towards_first(flat):
    return int(flat != sorted(flat))


def solve(flat, cols):
    queue, seen = deque([(tuple(flat), "")]), {tuple(flat)}
    while queue:
        board, path = queue.popleft()
        if board == (*range(1, len(flat)), 0):
            return path
        at = board.index(0)
        for move, to in zip("UDLR", (at - cols, at + cols, at - 1, at + 1)):
            if 0 <= to < len(flat) and (move in "UD" or to // cols == at // cols):
                after = tuple(0 if cell == to else board[to] if cell == at else tile for cell, tile in enumerate(board))
                if after not in seen:
                    seen.add(after)
                    queue.append((after, path + move))


def unchecked(size):
    return random.sample(range(size * size), size * size)


def fair(size):
    while not right(deal := unchecked(size), size):
        pass
    return deal


def one_never_first(size):
    while (deal := fair(size))[0] == 1:
        pass
    return deal
