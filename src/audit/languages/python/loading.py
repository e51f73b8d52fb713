"""Imports a file one statement at a time, so that a statement which cannot run here costs only itself."""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import importlib
import importlib.machinery
import importlib.util
import os
import signal
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from definitions import bound_by, definitions
from sources import parse
from stand_ins import DISPLAYING, LeftOut, Libraries, StandIn, stand_in

WRITING = os.O_WRONLY | os.O_RDWR
LAUNCHES = {"os.system", "os.exec", "os.startfile", "subprocess.Popen", "webbrowser.open"}


class Loader:
    """Loads the user's own modules. Installed ones are left to Python."""

    def __init__(self, scratch: str, timeout: float, send: Callable[[str, object], None]) -> None:
        self.scratch, self.timeout, self.send = scratch, timeout, send
        self.libraries = Libraries(lambda note: send("note", note))
        self.installed = tuple(folder + os.sep for folder in sys.path[1:] if folder)
        self.is_guarded = False
        self.loaded: list[tuple[ast.Module, types.ModuleType]] = []

    def load(self, path: str) -> types.ModuleType:
        name = self.prepare_imports(path)
        sys.argv = [path]
        sys.stdin = stand_in("standard input")
        builtins.input = sys.stdin.readline  # type: ignore[assignment]
        sys.addaudithook(self.guard)
        # What a parser of arguments says of its usage would pass for the cause of a later crash.
        with contextlib.redirect_stderr(sys.stdout):
            if "." in name:
                importlib.import_module(name.rpartition(".")[0])
            if getattr(sys.modules.get(name), "__file__", None) == path:
                return sys.modules[name]
            loader: Any = self
            spec = importlib.util.spec_from_file_location(name, path, loader=loader)
            assert spec
            module = sys.modules[name] = importlib.util.module_from_spec(spec)
            self.exec_module(module)
            return module

    def describe(self) -> None:
        """Tells what the files declare, and what of them did not run as written."""
        self.send("defines", [it for tree, module in self.loaded for it in definitions(tree, module)])
        for block in (
            node
            for tree, module in self.loaded
            if module.__file__ == sys.argv[0]
            for node in tree.body
            if isinstance(node, ast.If)
        ):
            if "__name__" in ast.unparse(block.test):
                change = {"reach": "inputs", "what": "the `__main__` block was not run, and the call may depend on it"}
                omission = {"code": ast.unparse(block), "part": "start", "remedy": "Do its work in the call."}
                self.send("omitted", {**omission, **change})
        for name, cause in StandIn.undecorated:
            change = {"reach": "everything", "what": f"`{name}` was run without its decorator from {cause}"}
            self.send("omitted", {"code": f"{name} = 0", "part": "loading", "remedy": "Install that.", **change})

    def prepare_imports(self, path: str) -> str:
        """Sets the search path as running the file, or its package, would. Gives the module's name."""
        self.folder = root = os.path.dirname(path)
        parts = [os.path.splitext(os.path.basename(path))[0].replace(".", "_")]
        nodes = list(ast.walk(parse(path)))
        named = max(packages_named(node, root) for node in nodes)
        levels = max([named, *(node.level for node in nodes if isinstance(node, ast.ImportFrom))])
        # An import of its own package by name shows where the top is, whatever `__init__.py` lies above that.
        while os.path.basename(root) and (len(parts) <= levels or (not named and is_package(root))):
            root, package = os.path.split(root)
            parts.insert(0, package)
        if not levels and any("." in part for part in parts):
            root, parts = self.folder, parts[-1:]
        sys.path[0] = root
        # The driver's own imports must not hide the user's modules of the same names.
        for name, module in list(sys.modules.items()):
            is_ours = os.path.dirname(getattr(module, "__file__", None) or "") == self.scratch and name != "__main__"
            if is_ours or (name != "__main__" and has_module(root, name) and name not in sys.builtin_module_names):
                del sys.modules[name]
        # A package with no `__init__.py` would lose to a module of its own name inside it, as in game/game.py.
        if len(parts) > 1 and not is_package(os.path.join(root, parts[0])):
            importlib.import_module(parts[0])
        sys.path += [self.folder, os.getcwd()]
        finders: list[Any] = sys.meta_path
        finders.insert(finders.index(importlib.machinery.PathFinder), self)
        return ".".join(parts[:-1] if parts[-1] == "__init__" else parts).replace("__main__", "main")

    def find_spec(self, name: str, path: Any, _target: object = None) -> importlib.machinery.ModuleSpec | None:
        spec: Any = importlib.machinery.PathFinder.find_spec(name, path)
        if spec and spec.origin and spec.origin.endswith(".py") and not spec.origin.startswith(self.installed):
            spec.loader = self
            return spec  # type: ignore[no-any-return]
        return self.libraries.find_spec(name)

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        assert module.__file__
        tree, flags = parse(module.__file__), 0
        self.loaded.append((tree, module))
        for statement in tree.body:
            if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
                flags |= sum(getattr(__future__, alias.name).compiler_flag for alias in statement.names)
            code = compile(ast.Module([statement], []), module.__file__, "exec", flags, dont_inherit=True)
            try:
                self.run(statement, code, module)
            except BaseException as error:  # noqa: BLE001 - a call of exit() ends only its statement
                self.leave_out(statement, module, error)
            if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
                bind_the_unknown(tree, module, sys.modules.get(statement.module or ""))

    def run(self, statement: ast.stmt, code: types.CodeType, module: types.ModuleType) -> None:
        is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
        while True:
            try:
                with self.limits(f"{module.__name__}-{statement.lineno}", is_import):
                    return exec(code, vars(module))
            except ModuleNotFoundError as error:
                if not (is_import and error.name and self.supply(error.name)):
                    raise

    def supply(self, name: str) -> bool:
        """Looks for a missing module where its project may be run from, and else stands in for it."""
        if "." in name or name in self.libraries.missing:
            return False
        above = [os.path.normpath(os.path.join(self.folder, *[".."] * steps)) for steps in (1, 2, 3)]
        homes = [folder for folder in above if has_module(folder, name) and folder not in sys.path]
        if homes:
            sys.path.append(homes[0])
        else:
            self.libraries.missing.add(name)
        return True

    @contextlib.contextmanager
    def limits(self, key: str, is_import: bool) -> Iterator[None]:
        """A statement may take no longer than a call may, and may start nothing."""
        # The mark spares each later process the same wait.
        mark = os.path.join(self.scratch, f"slow-{key}")
        too_slow = LeftOut(f"it was still running after {self.timeout:g} s")
        if os.path.exists(mark):
            raise too_slow

        def interrupt(*_details: object) -> NoReturn:
            os.close(os.open(mark, os.O_CREAT))
            raise too_slow

        was_guarded, self.is_guarded = self.is_guarded, not is_import
        is_timed = hasattr(signal, "setitimer") and not is_import
        if is_timed:
            signal.signal(signal.SIGALRM, interrupt)
            signal.setitimer(signal.ITIMER_REAL, min(self.timeout, 1e6), 0.1)
        try:
            yield
        finally:
            if is_timed:
                signal.setitimer(signal.ITIMER_REAL, 0)
            self.is_guarded = was_guarded

    def guard(self, event: str, details: tuple[Any, ...]) -> None:
        if self.is_guarded and (event in LAUNCHES or event in ("socket.bind", "socket.connect")):
            raise LeftOut("it would start another program, or use the network")
        # The code may swallow the system's refusal, and then nothing else would tell of it.
        if event == "open" and details[2] & WRITING and not isinstance(details[0], int) and sys.platform == "linux":
            path = os.path.realpath(os.fsdecode(details[0]))
            if not path.startswith((self.scratch, "/dev/", "/proc/")):
                self.send("refused", path)

    def leave_out(self, statement: ast.stmt, module: types.ModuleType, error: BaseException) -> None:
        if isinstance(error, SystemExit):
            cause = "it ends the program"
        else:
            cause = str(error) if isinstance(error, LeftOut) else f"it raised {type(error).__name__}: {error!s:.120}"
        place = f"line {statement.lineno} of {os.path.basename(module.__file__ or '')}"
        self.send("note", f"Skipped {place}, since {cause}.")
        # What waits for the player can only have chosen the game. All else that we stopped may be part of its rules.
        is_stopped = "is not installed" in cause or ("still running" in cause and not isinstance(statement, ast.While))
        is_vital = is_stopped and not any(f"needs {library}," in cause for library in DISPLAYING)
        omission = {"code": ast.unparse(statement), "locals": bound_by(statement), "part": "loading"}
        change = {
            "reach": "everything" if is_vital else "inputs",
            "what": f"{place} was skipped, and the call may depend on it",
        }
        self.send("omitted", {**omission, **change, "remedy": "Supply what it needs, or do its work in the call."})
        for name in bound_by(statement):
            # An earlier value is not the one that the program would have had. An import may have bound some names.
            if name not in vars(module) or not isinstance(statement, (ast.Import, ast.ImportFrom)):
                vars(module)[name] = stand_in(f"`{name}` from {place}, which was skipped since {cause}")


def is_package(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, "__init__.py"))


def packages_named(node: ast.AST, folder: str) -> int:
    """How many of the folders round a file an absolute import shows to be packages. They need no `__init__.py`."""
    if not isinstance(node, (ast.Import, ast.ImportFrom)) or getattr(node, "level", False):
        return 0
    dotted = node.names[0].name if isinstance(node, ast.Import) else node.module or ""
    package, inner, *_ = [*dotted.split("."), ""]
    for levels in (1, 2, 3):
        is_meant = os.path.basename(folder) == package and not os.path.isdir(os.path.join(folder, package))
        if is_meant and inner and has_module(folder, inner):
            return levels
        folder = os.path.dirname(folder)
    return 0


def has_module(folder: str, name: str) -> bool:
    path = os.path.join(folder, name)
    return os.path.isfile(f"{path}.py") or (os.path.isdir(path) and any(n.endswith(".py") for n in os.listdir(path)))


def bind_the_unknown(tree: ast.Module, module: types.ModuleType, library: object) -> None:
    """After `from library import *`, any name that nothing else explains may be that library's."""
    if isinstance(library, StandIn):
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and not hasattr(builtins, node.id):
                vars(module).setdefault(node.id, library.derive())
