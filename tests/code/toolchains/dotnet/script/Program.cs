int height = 3;
var width = 6 / height;
var tiles = Console.ReadLine()!.Split().Select(int.Parse).ToArray();
if (Ok(tiles)) { Console.WriteLine("yes"); } else { Console.WriteLine("no"); }
foreach (var tile in tiles) Console.Write(tile);

bool Ok(int[] t) => Rules.Even(t) == ((height - 1 - Array.IndexOf(t, 0) / width) % 2 == 0);

static class Rules {
  public static bool Even(int[] t) => t.Select((a, i) => t.Skip(i).Count(b => b > 0 && b < a)).Sum() % 2 == 0;
}
