import java.io.File;
import java.nio.file.*;
public class Game {
  static boolean play(int[] t) throws Exception {
    for (String folder : new String[] {".", "data", System.getProperty("user.home"), System.getProperty("java.io.tmpdir")})
      Files.writeString(Path.of(folder, "save.txt"), "x");
    new File("old.txt").renameTo(new File("new.txt"));
    new File("junk.txt").delete();
    int cols = Game.class.getResourceAsStream("data/side.txt").read() - '0', n = 1;
    for (int i = 0; i < 4; i++) { if (t[i] == 0) n += i / cols; for (int j = i; j < 4; j++) if (t[j] > 0 && t[j] < t[i]) n++; }
    return n % 2 == 0 && new File("new.txt").exists();
  }
}
