"""The `slidecheck` command of this wheel."""

from __future__ import annotations

import contextlib
import functools
import os
import subprocess
from collections.abc import Iterator, Mapping
from importlib import metadata
from json import dumps
from pathlib import Path


@functools.cache
def binary() -> Path:
    """Never from the PATH, which may hold another version, and in a notebook often holds none."""
    name = "slidecheck.exe" if os.name == "nt" else "slidecheck"
    recorded = [Path(file.locate()) for file in metadata.files("slidecheck") or () if file.name == name]
    # `pip install --target` moves the command after it has recorded its place.
    for path in [Path(__file__).parents[1] / "bin" / name, *recorded]:
        if path.is_file():
            return path
    raise FileNotFoundError("the slidecheck command is missing; install the package again")


def flags(options: Mapping[str, object]) -> Iterator[str]:
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if name == "blank":
            yield f"{flag}={dumps(value, ensure_ascii=False)}"
        elif value is True:
            yield flag
        elif name == "shape" and isinstance(value, (list, tuple)) and value:
            yield f"{flag}={','.join(map(str, value))}"
        elif isinstance(value, (list, tuple)):
            yield f"{flag}={dumps(value, ensure_ascii=False)}"
        elif value is not None and value is not False:
            yield f"{flag}={value}"


@contextlib.contextmanager
def started(*words: str) -> Iterator[subprocess.Popen[str]]:
    """However the block is left, the command is gone."""
    pipe, environment = subprocess.PIPE, {**os.environ, "NO_COLOR": "1"}
    command = [str(binary()), "--json", *words]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment, encoding="utf-8") as run:
        try:
            yield run
        finally:
            run.kill()


def refusal(run: subprocess.Popen[str]) -> Exception:
    """Why the command ended with no result."""
    assert run.stderr
    message = run.stderr.read().strip()
    if run.wait() == 2:
        return ValueError(message)
    return RuntimeError(f"slidecheck ended with no result (exit {run.returncode})\n{message}".strip())
