package lib;
public class Lib {
  public static void fill(int[] list) { java.util.Arrays.fill(list, 1); }
  public static boolean isOdd(int n) { return n % 2 == 1; }
  public static void shuffle(int[] t) { for (int i = 4; i > 0; i--) { int j = (int) (Math.random() * (i + 1)), kept = t[i]; t[i] = t[j]; t[j] = kept; } }
}
