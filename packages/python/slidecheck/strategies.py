"""Boards for Hypothesis, which is needed only here."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from json import loads
from typing import TYPE_CHECKING

from ._command import flags, refusal, started

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy


@dataclasses.dataclass(frozen=True)
class Board:
    """A board, with 0 for the blank, and whether it can reach the goal."""

    grid: list[list[int]]
    flat: list[int] = dataclasses.field(repr=False)
    rows: int = dataclasses.field(repr=False)
    cols: int = dataclasses.field(repr=False)
    solvable: bool


def boards(
    shape: str | Sequence[str] | None = None, *, solvable: bool | None = None, goal: object = None
) -> SearchStrategy[Board]:
    """Boards of these shapes, or else with sides from 2 to 7. They shrink to small ones, near the goal.

    `solvable` leaves out the boards of the other kind. `goal` is "last", "first", "snail" or a board.
    """
    from hypothesis import strategies as st

    sides, numbers = st.integers(2, 7), st.integers(0, 65_535)
    if shape is None:
        shapes = st.builds("{}x{}".format, sides, sides)
    else:
        shapes = st.sampled_from([shape] if isinstance(shape, str) else shape)
    verdicts = st.sampled_from([True, False] if solvable is None else [solvable])

    # Of a strategy that maps or builds, Hypothesis would print the choices in place of the board.
    @st.composite
    def boards(draw: DrawFn) -> Board:
        choices = {"shape": draw(shapes), "unsolvable": not draw(verdicts), "blank_shift": draw(numbers)}
        # A list whose length is left to Hypothesis is short, and would leave a large board all but solved.
        count = draw(st.integers(0, 64))
        swaps = draw(st.lists(st.tuples(numbers, numbers), min_size=count, max_size=count))
        return _drawn({**choices, "swaps": swaps, "goal": goal})

    return boards()


def _drawn(options: dict[str, object]) -> Board:
    with started("draw", *flags(options)) as run:
        assert run.stdout
        line = run.stdout.readline()
        if not line:
            raise refusal(run)
    return Board(**loads(line))
