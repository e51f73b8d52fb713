class Eight {
    static final int SIZE = 3;

    static class Node {
        int[] tiles, goal;
        int steps;

        Node(int[] tiles, int[] goal, int steps) { this.tiles = tiles; this.goal = goal; this.steps = steps; }
    }

    static boolean isSolvable(Node start, Node target) {
        return (inversions(start.tiles) + inversions(target.tiles)) % 2 == 0;
    }

    static int inversions(int[] tiles) {
        int count = 0;
        for (int i = 0; i < tiles.length; i++) for (int j = 0; j < i; j++) if (tiles[i] > 0 && tiles[j] > tiles[i]) count++;
        return count;
    }
}
