import edu.princeton.cs.algs4.StdDraw;
import java.util.*;
// Wrong twice: the deal has no parity check, and the check ignores the blank's row.
public class Drawn {
  List<Integer> tiles = new ArrayList<>();
  int side = 3;
  Drawn() {
    StdDraw.setCanvasSize(100 * side, 100 * side);
    for (int i = 0; i < side * side; i++) tiles.add(i);
    Collections.shuffle(tiles);
    for (int i = 0; i < side * side; i++) {
      StdDraw.text(i % side, i / side, "" + tiles.get(i));
    }
    StdDraw.show(tiles);
  }
  boolean ok(int[] t) { int n = 0; for (int i = 0; i < t.length; i++) for (int j = i; j < t.length; j++) if (t[j] > 0 && t[j] < t[i]) n++; return n % 2 == 0; }
}
