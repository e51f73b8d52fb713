using System;
using System.IO;
public class Game {
  static bool play(int[] t) {
    foreach (var folder in new[] {".", "data", Environment.GetFolderPath(Environment.SpecialFolder.UserProfile), Path.GetTempPath()})
      File.WriteAllText(Path.Combine(folder, "save.txt"), "x");
    if (File.Exists("old.txt")) File.Move("old.txt", "new.txt");
    File.Delete("junk.txt");
    int cols = int.Parse(File.ReadAllText("data/side.txt")), n = 1;
    for (int i = 0; i < 4; i++) { if (t[i] == 0) n += i / cols; for (int j = i; j < 4; j++) if (t[j] > 0 && t[j] < t[i]) n++; }
    return n % 2 == 0 && File.Exists("new.txt");
  }
}
