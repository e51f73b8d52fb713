"""Objects that take the place of what is missing. None ever gives a value, so no answer can rest on one."""

from __future__ import annotations

import importlib.machinery
import types
from collections.abc import Callable
from typing import Any, ClassVar, NoReturn

# These open windows or take the terminal over, so they are stood in for even where they are installed.
WINDOWING = {
    *("tkinter", "Tkinter", "customtkinter", "ttkbootstrap", "turtle", "curses", "pygame", "pgzrun", "pyglet"),
    *("arcade", "kivy", "wx", "PyQt4", "PyQt5", "PyQt6", "PySide2", "PySide6", "PySimpleGUI", "streamlit"),
}
# These only show things or take keys, so a call on one that is missing can be passed over.
DISPLAYING = {
    *("PIL", "matplotlib", "colorama", "termcolor", "rich", "simplegui", "graphics", "flask", "pyxel", "gi"),
    *("keyboard", "pynput", "msvcrt", "winsound", "playsound", "IPython", "ipywidgets", "tkMessageBox"),
}


class LeftOut(BaseException):
    """The code needs something that is not there. It is no Exception, so that the code's handlers let it pass."""


class StandIn:
    """Has every attribute. If it is inert, a call does nothing; otherwise a call is refused."""

    _cause: str
    _is_inert: bool
    # Once the file is loaded this ends the process, since a bare `except` or a thread would swallow the refusal.
    on_refusal: ClassVar[list[Callable[[LeftOut], None]]] = []
    # The functions that should have been wrapped by a library that may do more than draw, each with that library.
    undecorated: ClassVar[list[tuple[str, str]]] = []

    def __init__(self, *_arguments: object, **_keywords: object) -> None:
        """Does nothing, since a subclass may call it, as in `tk.Frame.__init__(self, parent)`."""

    def refuse(self, *_arguments: object) -> NoReturn:
        refusal = LeftOut(f"it needs {self._cause}")
        for handle in StandIn.on_refusal:
            handle(refusal)
        raise refusal

    def derive(self, *_arguments: object) -> StandIn:
        return stand_in(self._cause, self._is_inert)

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.derive()

    def __call__(self, *arguments: object, **keywords: object) -> object:
        is_decorating = len(arguments) == 1 and not keywords and isinstance(arguments[0], (type, types.FunctionType))
        if is_decorating:
            if not self._is_inert:
                StandIn.undecorated.append((getattr(arguments[0], "__name__", ""), self._cause))
            return arguments[0]
        return self.derive() if self._is_inert else self.refuse()

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        members = {"__init__": StandIn.__init__, "__getattr__": lambda _, name: getattr(self, name)}
        return (type("StoodIn", (), members if self._is_inert else {"__init__": lambda *_, **__: self.refuse()}),)

    def __format__(self, _specification: str) -> str:
        return "" if self._is_inert else self.refuse()

    def __str__(self) -> str:
        return format(self)


for operation in ("bool", "iter", "len", "index", "int", "float", "contains", "eq", "ne", "lt", "le", "gt", "ge"):
    setattr(StandIn, f"__{operation}__", StandIn.refuse)
for operation in ("add", "sub", "mul", "truediv", "floordiv", "mod", "or", "and"):
    setattr(StandIn, f"__{operation}__", StandIn.derive)
    setattr(StandIn, f"__r{operation}__", StandIn.derive)
for operation in ("neg", "getitem", "setitem", "enter"):
    setattr(StandIn, f"__{operation}__", StandIn.derive)
StandIn.__exit__ = lambda *_: False  # type: ignore[attr-defined]


def stand_in(cause: str, is_inert: bool = False) -> StandIn:
    made = StandIn()
    made._cause, made._is_inert = cause, is_inert
    return made


class Libraries:
    """Finds and loads stand-ins for the windowing libraries, and for those that turned out to be missing."""

    def __init__(self, note: Callable[[str], None]) -> None:
        self.missing: set[str] = set()
        self.note = note

    def find_spec(self, name: str, *_places: object) -> importlib.machinery.ModuleSpec | None:
        is_ours = name.partition(".")[0] in WINDOWING | self.missing
        loader: Any = self
        return importlib.machinery.ModuleSpec(name, loader, is_package=True) if is_ours else None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> StandIn:
        library = spec.name.partition(".")[0]
        reason = "is not installed" if library in self.missing else "would take over the screen"
        self.note(f"Stood in for {library}, which {reason}.")
        return stand_in(f"{library}, which {reason}", library in WINDOWING | DISPLAYING)

    def exec_module(self, _module: object) -> None:
        pass
