using Extras;
public class Rules {
  int cols, weight;
  public Rules(int c) {
    cols = c;
    Weigh(Lib.One());
  }
  void Weigh(int w) { weight = w; }
  public bool Ok(int[] t) { int n = 0; for (int i = 0; i < 6; i++) { if (t[i] == 0) n += weight * ((5 - i) / cols); for (int j = i; j < 6; j++) if (t[j] > 0 && t[j] < t[i]) n++; } return n % 2 == 0; }
}
