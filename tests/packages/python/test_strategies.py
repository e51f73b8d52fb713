import pytest
import slidecheck
from hypothesis import find, given, settings

import game

boards = slidecheck.strategies.boards
settings.register_profile("steady", derandomize=True, database=None, deadline=None, suppress_health_check=["too_slow"])
settings.load_profile("steady")


@given(boards())
def test_the_verdict_is_true(board):
    assert board.solvable == game.can_win(board.flat, board.cols)
    assert sorted(board.flat) == list(range(board.rows * board.cols))
    assert board.grid == [board.flat[start : start + board.cols] for start in range(0, len(board.flat), board.cols)]


@given(boards(shape=["4x4", "2x5"], solvable=True), boards("3x3", solvable=False, goal="snail"))
def test_the_options_hold(solvable, unsolvable):
    assert (solvable.rows, solvable.cols) in [(4, 4), (2, 5)] and game.can_win(solvable.flat, solvable.cols)
    assert not unsolvable.solvable and game.parity(unsolvable.flat, 3) != game.parity([1, 2, 3, 8, 0, 4, 7, 6, 5], 3)


def smallest(strategy, condition):
    return find(strategy, condition, settings=settings(max_examples=2000)).grid


def test_a_failure_shrinks_to_a_small_tidy_board():
    wrong = smallest(boards(), lambda board: game.ignores_the_blank(board.flat) != board.solvable)
    assert wrong == [[1, 0], [3, 2]] or wrong == [[1, 0], [2, 3]]
    assert smallest(boards("4x4", solvable=False), lambda _: True)[3] == [13, 15, 14, 0]


def test_a_failure_is_printed_as_a_board():
    @given(boards("2x2"))
    def all_are_solvable(board):
        assert board.solvable

    with pytest.raises(AssertionError) as caught:
        all_are_solvable()
    assert "grid=[[1, 3], [2, 0]]" in "".join(caught.value.__notes__)


def test_large_boards_are_well_mixed_too():
    unshrunk = settings(phases=["generate"])
    assert not find(
        boards("5x5", solvable=False), lambda board: game.taxicab(board.flat, 5) > 70, settings=unshrunk
    ).solvable


def test_boards_that_do_not_exist_are_refused():
    with pytest.raises(ValueError, match="every board of 1x2 is solvable"):
        smallest(boards("1x2", solvable=False), lambda _: True)
