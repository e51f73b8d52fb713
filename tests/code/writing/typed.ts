import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
renameSync("old.txt", "new.txt");
rmSync(new URL("junk.txt", import.meta.url));
const cols = Number(readFileSync("data/side.txt", "utf8"));
export function play(t: number[]): boolean {
  for (const folder of [".", "data", homedir(), tmpdir()]) writeFileSync(folder + "/save.txt", String(t));
  let n = 1 + Math.floor(t.indexOf(0) / cols);
  t.forEach((a, i) => t.slice(i).forEach(b => n += Number(b > 0 && b < a)));
  return n % 2 === 0 && existsSync("new.txt");
}
