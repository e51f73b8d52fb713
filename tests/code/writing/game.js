const fs = require("fs"), os = require("os");
fs.renameSync("old.txt", "new.txt");
fs.unlinkSync(__dirname + "/junk.txt");
const cols = Number(fs.readFileSync(__dirname + "/data/side.txt", "utf8"));
function ok(t) {
  let n = 1 + Math.floor(t.indexOf(0) / cols);
  t.forEach((a, i) => t.slice(i).forEach(b => n += b > 0 && b < a));
  return n % 2 === 0 && fs.existsSync("new.txt");
}
function play(t) {
  for (const folder of [".", __dirname + "/data", os.homedir(), os.tmpdir()]) fs.writeFileSync(folder + "/save.txt", String(t));
  return ok(t);
}
function save_to(path, t) { fs.writeFileSync(path, ""); return ok(t); }
function try_to_save(path, t) { try { return save_to(path, t); } catch { return t[0] === 1; } }
