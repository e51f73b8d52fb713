class State {
    private final int[] tiles;

    State(int... tiles) { this.tiles = tiles.clone(); }

    int misplaced() {
        int count = 0;
        for (int cell = 0; cell < 9; cell++) if (tiles[cell] != 0 && tiles[cell] != cell + 1) count++;
        return count;
    }
}
