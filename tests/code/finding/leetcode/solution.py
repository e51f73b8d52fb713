class Solution:
    def ok(self, board: List[List[int]]) -> bool:
        tiles = deque(filter(None, itertools.chain(*board)))
        return sum(a > b for a, b in combinations(tiles, 2)) % 2 == 0
