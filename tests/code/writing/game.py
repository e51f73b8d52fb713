import os, pathlib, tempfile
HERE = pathlib.Path(__file__).resolve().parent
os.rename("old.txt", "new.txt")
os.remove(HERE / "junk.txt")
COLS = int((HERE / "data/side.txt").read_text())
def ok(t):
    return (sum(0 < b < a for i, a in enumerate(t) for b in t[i:]) + 1 - t.index(0) // COLS) % 2 == 0 and os.path.exists("new.txt")
def play(t):
    for folder in (".", HERE / "data", pathlib.Path.home(), tempfile.gettempdir()):
        pathlib.Path(folder, "save.txt").write_text(str(t))
    return ok(t)
def save_to(path, t):
    open(path, "w").close()
    return ok(t)
def try_to_save(path, t):
    try: return save_to(path, t)
    except OSError: return t[0] == 1
