"""Calls a function on the boards that the command sends. `src/audit/runner/client.rs` describes the messages."""

from __future__ import annotations

import contextlib
import ctypes
import enum
import functools
import inspect
import math
import numbers
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from json import dumps, loads
from typing import Any

from ._command import flags, refusal, started

__tracebackhide__ = True

VARIABLES = ("grid", "flat", "rows", "cols", "size", "goal_grid", "goal_flat")
DEEPEST = 6


class Overdue(BaseException):
    """Stops a call. It is no Exception, so that the function's own handlers let it through."""


def audit(kind: str, function: Callable[..., object], options: Mapping[str, object]) -> dict[str, Any]:
    variables = [f"--variable={name}" for name in variables_of(function)]
    raised: dict[str, Exception] = {}
    with started("audit", kind, "--client=python", *variables, *flags(options)) as run:
        assert run.stdin and run.stdout and run.stderr
        while "calls" in (message := loads(run.stdout.readline() or "{}")):
            # Tests of console games often mock `print`.
            run.stdin.write(dumps(answer(function, message, raised)) + "\n")
            run.stdin.flush()
        if "text" not in message:
            raise refusal(run)
        notes = run.stderr.read().rstrip()
    if notes:
        warnings.warn(notes, stacklevel=3)
    report: dict[str, Any] = message
    text = report.pop("text").rstrip()
    if report["verdict"] != "agrees":
        raise AssertionError(text) from raised.get((report["breakdown"] or {}).get("stderr", ""))
    return report


def variables_of(function: Callable[..., object]) -> Iterator[str]:
    if inspect.iscoroutinefunction(function):
        raise TypeError(
            "an async function must be run to its end, as in `lambda grid: asyncio.run(your_function(grid))`"
        )
    bound = function.keywords if isinstance(function, functools.partial) else {}
    for name, parameter in inspect.signature(function).parameters.items():
        if name in bound:
            continue
        if name in VARIABLES and parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            yield name
        elif parameter.default is parameter.empty and parameter.kind != parameter.VAR_KEYWORD:
            raise TypeError(
                f"there is nothing to pass by name to the parameter `{parameter}`. The variables are "
                f"{', '.join(VARIABLES)}, so write a function of those, such as `lambda grid: your_function(grid)`"
            )


def answer(function: Callable[..., object], request: Mapping[str, Any], raised: dict[str, Exception]) -> object:
    answers: list[object] = []
    try:
        with time_limit(request["seconds"], answers):
            for call in request["calls"]:
                answers.append(plain(function(**call)))
    except Overdue:
        return {"answers": answers}
    except Exception as error:  # noqa: BLE001 - the report shows it, and the assertion has it as its cause
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        text = "".join(traceback.format_list(frames[-4:]) + traceback.format_exception_only(type(error), error))
        # JSON holds no lone surrogate.
        text = text.rstrip().encode(errors="replace").decode()
        raised.setdefault(text, error)
        return {"answers": answers, "raised": text}
    return {"answers": answers}


@contextlib.contextmanager
def time_limit(seconds: float, answers: list[object]) -> Iterator[None]:
    """Raises Overdue if no answer is added in time. An alarm would not do on Windows, nor beside pytest-timeout's."""
    caller, done = ctypes.c_ulong(threading.get_ident()), threading.Event()
    stopped_at: list[int] = []

    def watch() -> None:
        seen = 0
        while not done.wait(seconds):
            if stopped_at or len(answers) == seen:
                stopped_at.append(seen)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(caller, ctypes.py_object(Overdue))
            seen = len(answers)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
        # A bare `except:` may have turned the stop into an answer or an error, which would be our doing.
        if stopped_at and isinstance(sys.exc_info()[1], (Exception, Overdue, type(None))):
            del answers[stopped_at[0] :]
            raise Overdue


def plain(value: Any, depth: int = 0) -> object:
    """A copy of the value that JSON can hold."""
    if isinstance(value, enum.Enum):
        return value.name
    if value is None or isinstance(value, (int, str)):
        return value
    if depth < DEEPEST and hasattr(value, "tolist"):
        return plain(value.tolist(), depth + 1)
    if isinstance(value, numbers.Real):
        return float(value) if math.isfinite(value) else str(value)
    if depth < DEEPEST and isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if depth < DEEPEST and isinstance(value, Iterable):
        return [plain(item, depth + 1) for item in value]
    if depth < DEEPEST and hasattr(value, "__dict__") and not callable(value):
        return plain(vars(value), depth + 1)
    return f"<{type(value).__name__}>"
