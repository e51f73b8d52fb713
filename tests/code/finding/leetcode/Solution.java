class Solution {
    public boolean ok(int[][] board) {
        List<Integer> tiles = new ArrayList<>();
        for (int[] row : board) for (int tile : row) if (tile > 0) tiles.add(tile);
        int inversions = 0;
        for (int i = 0; i < tiles.size(); i++) for (int j = 0; j < i; j++) if (tiles.get(j) > tiles.get(i)) inversions++;
        return inversions % 2 == 0;
    }
}
