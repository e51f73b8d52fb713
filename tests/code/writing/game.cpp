#include <filesystem>
#include <fstream>
#include <vector>
namespace fs = std::filesystem;
bool play(std::vector<int> t) {
  fs::path data = fs::path(__FILE__).parent_path() / "data";
  for (fs::path folder : {fs::path("."), data, fs::path(getenv("HOME")), fs::temp_directory_path()}) std::ofstream(folder / "save.txt") << "x";
  if (fs::exists("old.txt")) fs::rename("old.txt", "new.txt");
  fs::remove("junk.txt");
  int cols = 0, n = 1;
  std::ifstream("data/side.txt") >> cols;
  for (int i = 0; i < 4; i++) { if (!t[i]) n += i / cols; for (int j = i; j < 4; j++) n += t[j] && t[j] < t[i]; }
  return n % 2 == 0 && fs::exists("new.txt");
}
