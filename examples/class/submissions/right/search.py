def manhattan(board: list[int]) -> int:
    total = 0
    for cell, tile in enumerate(board):
        if tile != 0:
            total += abs(cell // 3 - (tile - 1) // 3) + abs(cell % 3 - (tile - 1) % 3)
    return total
