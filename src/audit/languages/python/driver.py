"""Evaluates one call for each board that arrives. `runner/wire.rs` describes what goes to and fro."""

from __future__ import annotations

import ast
import enum
import gc
import itertools
import json
import math
import numbers
import os
import sys
import traceback
import types
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NoReturn

from loading import Loader
from signatures import signatures
from sources import parse
from stand_ins import LeftOut, StandIn

CRASHED, CANNOT_CALL, NO_SUCH_NAME = 1, 66, 67
CALL = "<call>"
DEEPEST = 6
FOLDER = os.path.dirname(os.path.abspath(__file__))

# The pipes move to descriptors of their own, out of reach of the file's prints and reads.
REQUESTS, REPLIES = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")


def send(kind: str, value: object) -> None:
    REPLIES.write(f"slidecheck:{kind} {json.dumps(value)}\n".encode())
    REPLIES.flush()


def leave(code: int, message: str = "") -> NoReturn:
    """Leaves at once: threads that the file started must not keep the process alive."""
    os.write(2, message.encode(errors="replace"))
    os._exit(code)


def fail(error: BaseException) -> NoReturn:
    """Shows the traceback without the driver's frames. A call that does not fit is no fault of the code."""
    if isinstance(error, LeftOut):
        leave(CANNOT_CALL, f"the call cannot be judged: {error}")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename[0] != "<" and os.path.dirname(frame.filename) != FOLDER]
    text = "".join(traceback.format_list(theirs[-4:]) + traceback.format_exception_only(type(error), error))
    if not theirs and isinstance(error, (AttributeError, NameError, SyntaxError, TypeError)):
        leave(CANNOT_CALL, f"the call does not fit the code:\n{text}")
    leave(CRASHED, text)


def spell_out(module: types.ModuleType, name: str, arguments: list[str]) -> str:
    """The call that NAME is short for. A method is called on an object built with no arguments."""
    found: Any = module
    parts: list[str] = []
    for part in name.split("."):
        owners = found.__mro__ if isinstance(found, type) else ()
        if isinstance(next((vars(owner)[part] for owner in owners if part in vars(owner)), None), types.FunctionType):
            parts[-1] += "()"
            keywords = getattr(found.__init__, "__kwdefaults__", None) or {}
            defaults = [*(getattr(found.__init__, "__defaults__", None) or ()), *keywords.values()]
            # A title or a flag is no size and no board.
            if not all(isinstance(default, (bool, str)) for default in defaults):
                send("defaults", ".".join(parts))
        found = getattr(found, part, None)
        parts.append(part)
    if not callable(found):
        leave(NO_SUCH_NAME)
    return f"{'.'.join(parts)}({', '.join(arguments)})"


def compile_call(module: types.ModuleType, text: str, variables: list[str]) -> Callable[..., object]:
    """A function of the variables, among the module's own names. What its statements assign is the module's too."""
    *statements, last = ast.parse(text.strip(), CALL).body
    if not isinstance(last, ast.Expr):
        raise SyntaxError("the call must end in a value")
    names = [node for statement in statements for node in ast.walk(statement) if isinstance(node, ast.Name)]
    assigned = {node.id for node in names if isinstance(node.ctx, ast.Store)} - set(variables)
    tree = ast.parse(f"def call({', '.join(variables)}): pass")
    assert isinstance(tree.body[0], ast.FunctionDef)
    tree.body[0].body = [*(ast.Global([name]) for name in assigned), *statements, ast.Return(last.value)]
    defined: dict[str, Callable[..., object]] = {}
    exec(compile(ast.fix_missing_locations(tree), CALL, "exec", dont_inherit=True), vars(module), defined)
    return defined["call"]


def plain(value: Any, depth: int = 0) -> object:
    """The value as JSON can hold it."""
    if isinstance(value, StandIn):
        value.refuse()
    if isinstance(value, enum.Enum):
        return value.name
    if value is None or isinstance(value, (int, str)):
        return value
    if hasattr(value, "tolist"):
        return plain(value.tolist(), depth)
    if isinstance(value, numbers.Real):
        return float(value) if abs(float(value)) < float("inf") else str(value)
    if depth < DEEPEST and isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if depth < DEEPEST and isinstance(value, Iterable):
        return [plain(item, depth + 1) for item in value]
    if depth < DEEPEST and hasattr(value, "__dict__") and not callable(value):
        # A tile may well hold its picture. The class's name tells an object from a dictionary.
        fields = {name: field for name, field in vars(value).items() if not isinstance(field, StandIn)}
        return plain({**fields, "__class__": type(value).__name__}, depth + 1)
    return f"<{type(value).__name__}>"


def nested(tiles: memoryview, sides: list[int], values: list[object]) -> Any:
    """Board after board, each in new lists."""
    if not values:
        return tiles.cast("B").cast("i", [len(tiles) // math.prod(sides), *sides]).tolist()
    parts: Iterator[object] = map(values.__getitem__, tiles)
    for side in reversed(sides):
        parts = map(list, zip(*[parts] * side))
    return parts


def values_in(request: memoryview) -> Any:
    count, cells, dimensions = request[:3]
    return json.loads(bytes(list(request[3 + dimensions + cells * (count + 1) :])) or "[]")


def argument_lists(request: memoryview, variables: list[str]) -> Iterator[tuple[Any, ...]]:
    count, cells, dimensions = request[:3]
    start, end = 3 + dimensions + cells, 3 + dimensions + cells * (count + 1)
    sides, values = list(request[3 : 3 + dimensions]), values_in(request)

    def column(variable: str) -> Any:
        if not variable.endswith(("grid", "flat")):
            return itertools.repeat(sides[-2 if variable == "rows" else -1], count)
        is_goal = variable.startswith("goal")
        tiles = memoryview(bytes(request[start - cells : start]) * count).cast("i") if is_goal else request[start:end]
        return nested(tiles, sides if variable.endswith("grid") else [cells], values)

    return zip(*map(column, variables)) if variables else itertools.repeat((), count)


def requests() -> Iterator[memoryview]:
    send("ready", None)
    while length := int.from_bytes(REQUESTS.read(4), "little"):
        yield memoryview(REQUESTS.read(4 * length)).cast("i")


def try_calls(module: types.ModuleType, calls: list[dict[str, Any]]) -> None:
    for request in requests():
        tried = calls[values_in(request)[-1]]
        try:
            call = compile_call(module, tried["text"], tried["variables"])
            answers = [plain(call(*arguments)) for arguments in argument_lists(request, tried["variables"])]
        except BaseException as error:  # noqa: BLE001 - most calls that are tried do not fit
            text = str(error) if isinstance(error, LeftOut) else f"it raised {type(error).__name__}: {error}"
            answers = [{"slidecheck:raised": text}] * request[0]
        send("answers", answers)


def serve(call: Callable[..., object], variables: list[str]) -> None:
    # A batch is thousands of new lists, none of them garbage, and the collector would go through them again and again.
    gc.set_threshold(50_000)
    for request in requests():
        answers: list[object] = []
        try:
            for arguments in argument_lists(request, variables):
                result = call(*arguments)
                answers.append(result if result is True or result is False else plain(result))
        finally:
            send("answers", answers)


def enter_workspace(variables: list[str], home: str, mirror: str) -> None:
    """Python has found its packages by now. Those that are part of the project are imported from their copies."""
    os.environ.update(dict.fromkeys(variables, home))
    for index, folder in enumerate(sys.path):
        copy = os.path.join(mirror, os.path.splitdrive(folder)[1].lstrip(os.sep))
        if os.path.isdir(copy) and os.path.realpath(copy).startswith(FOLDER):
            sys.path[index] = copy


def main() -> None:
    with open(os.path.join(FOLDER, "job.json"), encoding="utf-8") as file:
        job = json.load(file)
    path, *workspace = sys.argv[1:]
    try:
        tree = parse(path)
    except (OSError, SyntaxError, ValueError) as error:
        leave(CANNOT_CALL, "the file does not load:\n" + "".join(traceback.format_exception_only(type(error), error)))
    if not workspace:
        REPLIES.write(json.dumps(list(signatures(tree))).encode())
        REPLIES.flush()
        return
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    enter_workspace(job["homes"], *workspace)
    try:
        loader = Loader(FOLDER, job["timeout"], send)
        module = loader.load(path)
        loader.describe()
        if job["tried"]:
            try_calls(module, job["tried"])
            leave(0)
        StandIn.on_refusal.append(fail)
        text, variables = job["call"]["text"], job["call"]["variables"]
        text = text or spell_out(module, job["name"], job["arguments"])
        send("called", text)
        serve(compile_call(module, text, variables), variables)
    except BaseException as error:  # noqa: BLE001 - even a call of exit() must be reported
        fail(error)
    leave(0)


main()
