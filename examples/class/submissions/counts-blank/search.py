def manhattan(board: list[int]) -> int:
    total = 0
    for cell, tile in enumerate(board):
        home = (tile - 1) % 9
        total += abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
    return total
