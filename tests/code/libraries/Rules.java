import lib.Lib;
public class Rules {
  int[] t, dealt, weights = new int[1];
  int cols, step, other;
  Rules(int[] flat, int c) {
    t = flat; cols = c;
    Lib.fill(weights);
    int chosen = 0;
    chosen = Lib.isOdd(c) ? 0 : 1;
    step = chosen;
    int[] mixed = flat.clone();
    Lib.shuffle(mixed);
    if (!ok(mixed, 1)) { int kept = mixed[0]; mixed[0] = mixed[1]; mixed[1] = kept; }
    dealt = mixed;
    other = 1;
    if (!Lib.isOdd(c)) return;
    other = 0;
  }
  boolean ok(int[] t, int weight) {
    int n = 0;
    for (int i = 0; i < t.length; i++) { if (t[i] == 0) n += weight * ((t.length - 1 - i) / cols); for (int j = i; j < t.length; j++) if (t[j] > 0 && t[j] < t[i]) n++; }
    return n % 2 == 0;
  }
  boolean filled() { return ok(t, weights[0]); }
  boolean stepped() { return ok(t, step); }
  boolean left() { return ok(t, other); }
}
