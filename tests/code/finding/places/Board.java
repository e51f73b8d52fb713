import java.util.*;

class Board {
    static class Tile { int number; Tile(int number) { this.number = number; } }
    private final List<Tile> tiles = new ArrayList<>();

    Board(int n) { for (int i = 0; i < n * n; i++) tiles.add(new Tile(i)); }

    void shuffle() { Collections.shuffle(tiles); }
}
