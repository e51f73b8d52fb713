from collections import deque

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


# It is meant to give up on a far board, and then gives no moves.
def solve(start):
    queue, seen = deque([(tuple(start), [])]), {tuple(start)}
    while len(seen) < 1000:
        board, path = queue.popleft()
        if board == GOAL:
            return path
        blank = board.index(0)
        for move, step in (("L", -1), ("R", 1), ("U", -3), ("D", 3)):
            if 0 <= blank + step < 9 and (abs(step) == 3 or (blank + step) // 3 == blank // 3):
                tiles = list(board)
                tiles[blank], tiles[blank + step] = tiles[blank + step], 0
                if tuple(tiles) not in seen:
                    seen.add(tuple(tiles))
                    queue.append((tuple(tiles), [*path, move]))
    return []
