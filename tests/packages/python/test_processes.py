"""Notebooks, interruptions, and other places to install to."""

import contextlib
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from jupyter_client.manager import start_new_kernel

# The first waits in the user's function. In the second the command is at work for minutes, and reads nothing.
ENDLESS = [
    "slidecheck.assert_check(lambda flat: any(iter(lambda: 0, 1)), timeout=600)",
    "slidecheck.assert_heuristic(lambda flat: 0, shape='5x5', samples=10_000)",
]


@contextlib.contextmanager
def python(*words, cwd=None):
    """It is killed at the end, so that a failure here does not wait for an endless audit."""
    with subprocess.Popen([sys.executable, *words], cwd=cwd, stdout=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def audit_under(process_id):
    for _ in range(600):
        for child in psutil.Process(process_id).children(recursive=True):
            if child.name().startswith("slidecheck"):
                time.sleep(0.3)
                return child
        time.sleep(0.1)
    pytest.fail("no audit started")


def is_gone(process):
    for _ in range(100):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.1)
    return False


@pytest.mark.parametrize("call", ENDLESS)
@pytest.mark.parametrize("ending", ["interrupted", "killed"])
def test_a_test_that_is_ended_leaves_no_process(tmp_path, call, ending):
    if ending == "interrupted" and os.name == "nt":
        pytest.skip("Windows has no SIGINT for one process")
    # A shell's background job ignores SIGINT, and so do its children.
    (tmp_path / "conftest.py").write_text("import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n")
    (tmp_path / "test_game.py").write_text(f"import slidecheck\ndef test_game(): {call}\n")
    with python("-m", "pytest", cwd=tmp_path) as runner:
        audit = audit_under(runner.pid)
        assert audit.is_running()
        audit.parent().send_signal(signal.SIGINT) if ending == "interrupted" else audit.parent().kill()
        assert is_gone(audit)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no fork")
def test_a_process_that_the_test_has_forked_does_not_keep_the_command_alive():
    script = (
        "import os, slidecheck, time\nslidecheck.assert_check(lambda flat: os.fork() == time.sleep(600), timeout=600)"
    )
    with python("-c", script) as runner:
        audit = audit_under(runner.pid)
        [fork] = [child for child in psutil.Process(runner.pid).children() if child != audit]
    has_gone = is_gone(audit)
    fork.kill()
    assert has_gone


def test_a_notebook_can_pass_fail_and_be_interrupted():
    manager, kernel = start_new_kernel(env={**os.environ, "PATH": "", "PYTHONPATH": os.path.dirname(__file__)})

    def outcome():
        # A kernel that was slow to start is still answering the question whether it is ready.
        while (reply := kernel.get_shell_msg(timeout=60))["msg_type"] != "execute_reply":
            pass
        return reply["content"]

    try:
        kernel.execute("import game, slidecheck\nslidecheck.assert_check(game.can_win, shape='2x3')")
        assert outcome()["status"] == "ok"
        kernel.execute("slidecheck.assert_check(lambda flat: True, shape='2x3')", stop_on_error=False)
        assert "Wrong on 360 of 720" in outcome()["evalue"]
        kernel.execute(ENDLESS[0])
        audit = audit_under(os.getpid())
        manager.interrupt_kernel()
        assert outcome()["ename"] == "KeyboardInterrupt" and is_gone(audit)
    finally:
        kernel.stop_channels()
        manager.shutdown_kernel(now=True)


def test_the_wheel_works_from_a_folder_of_its_own(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--target", tmp_path, os.environ["SLIDECHECK_WHEEL"]]
    subprocess.run(pip, check=True)
    script = "import slidecheck; slidecheck.assert_heuristic(lambda flat: 0, shape='2x2')"
    # -S hides the copy that is installed.
    assert subprocess.run([sys.executable, "-S", "-c", script], cwd=tmp_path).returncode == 0
