"""Only type-checked, against the types that the wheel ships."""

import slidecheck
from hypothesis.strategies import SearchStrategy

verdict: str = slidecheck.assert_check(lambda flat, cols: True, shape=["3x3"])["verdict"]
tiles: SearchStrategy[list[int]] = slidecheck.strategies.boards("4x4", solvable=True).map(lambda board: board.flat)
slidecheck.assert_shuffle([1, 2, 3, 0])  # type: ignore[arg-type]
