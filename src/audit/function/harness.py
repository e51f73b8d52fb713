"""Calls a function once for each JSON list of arguments on standard input.

The arguments of the script are the function's file and its name.
"""

from __future__ import annotations

import importlib.machinery
import inspect
import json
import os
import sys
import traceback
import types
from typing import Any, NoReturn

CANNOT_LOAD = 66
ANSWERS = (b"slidecheck-answer:0\n", b"slidecheck-answer:1\n")


def fail(code: int, message: str) -> NoReturn:
    """Leaves at once: threads that the file started must not keep the process alive."""
    os.write(2, message.encode(errors="replace"))
    os._exit(code)


def describe(error: BaseException) -> str:
    """The traceback, without the harness's own frames."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith("<")]
    return "".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error))


def load(path: str, name: str) -> Any:
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))
    module = types.ModuleType("slidecheck_subject")
    module.__file__ = path
    sys.modules[module.__name__] = module
    importlib.machinery.SourceFileLoader(module.__name__, path).exec_module(module)
    found: Any = module
    for part in name.split("."):
        if inspect.isclass(found) and inspect.isfunction(inspect.getattr_static(found, part, None)):
            found = found()
        found = getattr(found, part, None)
    if not callable(found):
        names = ", ".join(key for key, value in vars(module).items() if inspect.isfunction(value))
        fail(CANNOT_LOAD, f"{path} has no function `{name}`; it has: {names or 'none'}")
    return found


def main() -> None:
    path, name = sys.argv[1:]
    # The pipes move to descriptors of their own, out of reach of the file's prints and reads.
    boards, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    try:
        function = load(path, name)
    except BaseException as error:  # noqa: BLE001 - even a call of exit() must be reported
        fail(CANNOT_LOAD, f"{path} failed while loading:\n{describe(error)}")
    for line in boards:
        try:
            result = function(*json.loads(line))
            if result not in (False, True):
                fail(1, f"{name} returned {result!r:.80}, which is neither True nor False")
        except BaseException as error:  # noqa: BLE001
            fail(1, describe(error))
        os.write(answers, ANSWERS[bool(result)])
    os._exit(0)


main()
