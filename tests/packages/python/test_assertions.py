import enum
import functools
import json
import random
import re
import shutil
import subprocess
import sysconfig
import traceback
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import numpy
import pytest
import slidecheck

import game

COMMAND = shutil.which("slidecheck", path=sysconfig.get_path("scripts"))


def command(*words):
    return subprocess.run([COMMAND, *words], capture_output=True, encoding="utf-8").stdout


def failure(assertion, function, **options):
    with pytest.raises(AssertionError) as caught:
        assertion(function, **options)
    return caught.value


def test_the_version_is_the_commands():
    assert command("--version") == f"slidecheck {slidecheck.__version__}\n"


def test_a_pass_gives_the_commands_json():
    report = slidecheck.assert_check(game.can_win, shape=["2x3", "4x4"], samples=7)
    flags = ["--args=flat,cols", "--shape=2x3,4x4", "--samples=7", "--json"]
    assert report == {**json.loads(command("audit", "function", f"{game.__file__}:can_win", *flags)), "called": None}


@pytest.mark.parametrize(
    ("assertion", "kind", "function", "arguments"),
    [
        (slidecheck.assert_check, "function", game.ignores_the_blank, "flat"),
        (slidecheck.assert_heuristic, "heuristic", game.misplaced_with_the_blank, "flat"),
        (slidecheck.assert_solver, "solver", game.solve, "flat,cols"),
    ],
)
def test_a_failure_holds_the_commands_report(assertion, kind, function, arguments):
    printed = command("audit", kind, f"{game.__file__}:{function.__name__}", f"--args={arguments}", "--shape=3x2")
    without_the_call = re.sub(r"  Called: .*\n\n|\nTo see it again:\n.*\n", "", printed)
    assert str(failure(assertion, function, shape="3x2")) == without_the_call.rstrip() != ""


def test_heuristics_and_solvers_pass():
    assert slidecheck.assert_heuristic(game.taxicab, consistent=True)["shapes"][0]["checked"] == 181_440
    assert slidecheck.assert_solver(game.solve, shape="2x3", moves="blank", shortest=True)["verdict"] == "agrees"


def test_a_shuffle_is_tried_on_both_usual_sizes():
    report = slidecheck.assert_shuffle(game.deal, allow_bias=True)
    assert [(shape["shape"], shape["deals"]) for shape in report["shapes"]] == [("3x3", 5000), ("4x4", 5000)]
    assert "no parity check" in str(failure(slidecheck.assert_shuffle, lambda flat: random.sample(flat, len(flat))))


def test_a_shuffle_is_called_as_often_as_was_asked_and_may_reuse_its_list():
    tiles, calls = [], []

    def deal(size):
        calls.append(size)
        tiles[:] = game.deal(size)
        return tiles

    report = slidecheck.assert_shuffle(deal, shape="4x4", count=333, allow_bias=True)
    assert (len(calls), report["repeated"]) == (333, 0)


def test_no_shape_is_skipped():
    error = failure(slidecheck.assert_shuffle, lambda size: {3: game.deal(3)}[size], count=50, allow_bias=True)
    assert isinstance(error.__cause__, KeyError)
    for deal in (lambda size: game.deal(3), lambda size: game.deal(size)[:14]):
        with pytest.raises(ValueError, match="cannot be read as a deal"):
            slidecheck.assert_shuffle(deal, count=50, allow_bias=True)


def test_a_field_that_was_not_read_is_named():
    with pytest.warns(UserWarning, match="current"):
        both = {"current": [2, 1, 3, 4, 5, 6, 7, 8, 0]}
        slidecheck.assert_shuffle(lambda: {"board": game.deal(3), **both}, count=50, allow_bias=True)


def test_what_a_partial_has_bound_is_kept():
    report = slidecheck.assert_shuffle(functools.partial(game.deal, size=5), count=50, allow_bias=True)
    assert report["shape"] == "5x5"


def test_the_games_mocks_do_not_reach_the_audit():
    with mock.patch("builtins.print"), mock.patch("json.loads"), mock.patch("json.dumps"), mock.patch("time.sleep"):
        assert slidecheck.assert_check(game.can_win, shape="2x2", blank=0)["verdict"] == "agrees"
    assert "was due" in str(failure(slidecheck.assert_check, lambda flat: mock.MagicMock(), shape="2x2"))


def test_each_variable_is_passed_by_its_name():
    seen = []

    def look(goal_grid, cols, *, goal_flat, flat, rows, grid, size=0, other="kept", **rest):
        seen.append((grid, flat, rows, cols, size, goal_grid, goal_flat, other, rest))
        return True

    slidecheck.assert_check(look, board=[[1, 0], [3, 2]], goal=(1, 2, 3, 0), blank=None)
    assert seen == [([[1, None], [3, 2]], [1, None, 3, 2], 2, 2, 2, [[1, 2], [3, None]], [1, 2, 3, None], "kept", {})]
    seen.clear()
    slidecheck.assert_check(lambda grid, rows, cols: seen.append((grid, rows, cols)) or True, board="1 2 3/4 5 0")
    assert seen == [([[1, 2, 3], [4, 5, 0]], 2, 3)]


def test_other_puzzles_come_in_their_own_labels():
    seen = set()
    slidecheck.assert_check(lambda flat: seen.update(flat) or True, goal="é é #/é é _", hole="#")
    assert seen == {"é", "#", 0}


def test_results_may_be_of_the_games_own_types():
    Move = enum.IntEnum("Move", "U D L R")

    def solve(flat, cols):
        path = game.solve(flat, cols)
        return None if path is None else (Move[letter] for letter in path)

    slidecheck.assert_solver(solve, shape="2x3", moves="blank")
    slidecheck.assert_check(lambda flat, cols: numpy.bool_(game.can_win(flat, cols)), shape="2x3")
    slidecheck.assert_shuffle(lambda size: numpy.reshape(game.deal(size), (size, size)), count=50, allow_bias=True)
    assert "The estimate is inf" in str(failure(slidecheck.assert_heuristic, lambda flat: float("inf"), shape="2x2"))
    assert "returned None" in str(failure(slidecheck.assert_check, lambda flat: None, shape="2x2"))
    assert "cannot be read" in str(failure(slidecheck.assert_check, lambda flat: "\ud800", shape="2x2"))


def test_the_users_exception_is_the_cause_with_its_own_traceback():
    def divides(flat, cols):
        return 1 / flat[0] > 0 and game.can_win(flat, cols)

    error = failure(slidecheck.assert_check, divides, shape="2x2")
    assert "Board: 0 1/2 3" in str(error) and isinstance(error.__cause__, ZeroDivisionError)
    assert traceback.extract_tb(error.__cause__.__traceback__)[-1].name == "divides"


@pytest.mark.parametrize("stop", [KeyboardInterrupt, SystemExit, pytest.skip.Exception])
def test_what_stops_a_test_goes_straight_through(stop):
    def stops(flat):
        raise stop()

    with pytest.raises(stop):
        slidecheck.assert_check(stops)


def spin():
    while True:
        pass


def test_an_endless_call_is_stopped_on_any_thread():
    def solve(flat, cols):
        return game.solve(flat, cols) if game.can_win(flat, cols) else spin()

    with ThreadPoolExecutor() as threads:
        error = threads.submit(failure, slidecheck.assert_solver, solve, shape="2x3", moves="blank", timeout=0.5)
    assert "no answer in 500ms" in str(error.result()) and "--only-solvable" in str(error.result())


def test_stopping_a_call_is_never_blamed_on_the_code():
    def swallows(flat):
        try:
            spin()
        except BaseException:  # noqa: BLE001
            return False

    assert str(failure(slidecheck.assert_check, swallows, shape="2x2", timeout=0.2)).startswith("Did not finish")
    is_busy = []

    def left_half_way(flat, cols):
        if is_busy:
            return False
        is_busy.append(True)
        spin()

    error = failure(slidecheck.assert_check, left_half_way, shape=["2x2", "2x3"], timeout=0.2)
    assert str(error).startswith("Unconfirmed") and "a call was stopped" in str(error)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"shaep": "3x3"}, "--shaep"),
        ({"shape": (3, 4)}, "ROWSxCOLS"),
        ({"shape": []}, "ROWSxCOLS"),
        ({"goal": "-"}, "standard input"),
        ({"call": "1"}, "cannot be used with"),
    ],
)
def test_a_bad_option_is_no_finding(options, words):
    with pytest.raises(ValueError, match=words):
        slidecheck.assert_check(game.can_win, **options)


def test_a_function_that_does_not_fit_is_no_finding():
    for function in (lambda board: True, lambda *flat: True, lambda flat, /: True):
        with pytest.raises(TypeError, match="The variables are grid, flat"):
            slidecheck.assert_check(function)

    async def waits(flat):
        return True

    with pytest.raises(TypeError, match="asyncio.run"):
        slidecheck.assert_check(waits)
    with pytest.raises(ValueError, match="return the board"):
        slidecheck.assert_shuffle(lambda flat: random.shuffle(flat), count=5)
