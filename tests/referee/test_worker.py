"""Jobs in another process. Deadlines here only keep a failure from hanging."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from privet.games import game_called
from privet.referee.worker import Worker
from tests.waiting import until

DEADLINE = 60
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and named pipes")


class Panels:
    """A caller that waits for its worker."""

    def __init__(self):
        self.woken = threading.Event()
        self.worker = Worker(self.woken.set)
        self.results, self.failures = [], []

    def submit(self, function, *args):
        self.worker.submit(function, args, self.results.append, self.failures.append)

    def finish(self):
        while self.worker.busy:
            assert self.woken.wait(DEADLINE)
            self.woken.clear()
            self.worker.deliver()
        return self.results

    def pid(self):
        self.submit(os.getpid)
        return self.finish().pop()


@pytest.fixture
def desk():
    desk = Panels()
    yield desk
    desk.worker.close()


@pytest.fixture
def gate(tmp_path):
    """A job that reads this waits for the test to write; opening it waits for the job to run."""
    os.mkfifo(tmp_path / "gate")
    return tmp_path / "gate"


def is_gone(pid):
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    return True


def test_jobs_run_in_order_on_copies_in_one_other_process(desk):
    numbers = [1, 2]
    desk.submit(sum, numbers)
    numbers.append(100)
    desk.submit(print, "noise on standard output")
    desk.submit(len, bytes(3_000_000))
    assert desk.finish() == [3, None, 3_000_000]
    assert desk.pid() == desk.pid() != os.getpid()


def test_the_process_has_no_window_library(desk):
    desk.submit(eval, "list(__import__('sys').modules)")
    assert "pyglet" not in desk.finish()[0]


def test_a_job_that_raises_is_reported_and_the_next_one_runs(desk):
    desk.submit(game_called, "chess")
    desk.submit(divmod, 1, 0)
    desk.submit(abs, -1)
    assert desk.finish() == [1]
    assert desk.failures[0].startswith("game must be") and desk.failures[1].startswith("ZeroDivisionError")
    desk.worker.submit(divmod, (1, 0), print)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        desk.finish()


def test_a_job_that_always_kills_its_process_is_given_up(desk):
    desk.submit(os._exit, 3)
    desk.submit(abs, -1)
    assert desk.finish() == [1] and len(desk.failures) == 1


def test_cancel_drops_a_result_that_is_ready(desk):
    desk.submit(abs, -1)
    assert desk.woken.wait(DEADLINE)
    desk.worker.cancel()
    desk.worker.deliver()
    assert not desk.results and not desk.worker.busy


def test_cancel_at_once_after_submit_never_blocks_what_follows(desk):
    for _ in range(20):
        desk.submit(time.sleep, 10 * DEADLINE)
        desk.worker.cancel()
    desk.submit(abs, -1)
    assert desk.finish() == [1] and not desk.failures


def test_closing_gives_up_on_a_process_that_stays_and_the_worker_can_go_on(desk, monkeypatch, tmp_path):
    running, release = tmp_path / "running", tmp_path / "release"
    stay = "import time; running.touch()\nwhile not release.exists(): time.sleep(0.02)"
    desk.submit(exec, stay, {"running": running, "release": release})
    until(running.exists)
    with monkeypatch.context() as patch:
        patch.setattr(subprocess.Popen, "kill", lambda process: None)
        patch.setattr("privet.referee.worker.PATIENCE", 0.1)
        closing = threading.Thread(target=desk.worker.close)
        closing.start()
        closing.join(DEADLINE)
        hung = closing.is_alive()
    desk.submit(abs, -1)
    release.touch()
    assert not hung
    assert desk.finish() == [1] and not desk.failures


def test_a_process_that_cannot_start_is_given_up(desk, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    desk.submit(abs, -1)
    assert desk.finish() == [] and len(desk.failures) == 1


@posix
def test_cancel_kills_the_running_job(desk, gate):
    first = desk.pid()
    desk.submit(Path.read_text, gate)
    desk.submit(abs, -1)
    with gate.open("w"):
        desk.worker.cancel()
        assert not desk.worker.busy
        assert desk.pid() != first and is_gone(first)
    assert not desk.results and not desk.failures


@posix
def test_a_job_is_tried_again_when_its_process_is_killed(desk):
    first = desk.pid()
    desk.submit(eval, f"(os := __import__('os')).getpid() != {first} or os.kill({first}, 9)")
    assert desk.finish() == [True] and is_gone(first)


@posix
def test_the_process_ignores_ctrl_c_yields_the_processor_and_goes_on_close(desk):
    first = desk.pid()
    os.kill(first, signal.SIGINT)
    assert desk.pid() == first
    assert os.getpriority(os.PRIO_PROCESS, first) == min(
        os.nice(0) + 10, 19 if sys.platform == "linux" else 20
    )
    desk.worker.close()
    assert is_gone(first)


@posix
def test_a_busy_process_does_not_outlive_a_killed_parent():
    spin = "import os; os.write(2, b'running\\n')\nfor _ in range(10**10): pass"
    script = (
        f"from privet.referee.worker import Worker; Worker(print).submit(exec, ({spin!r},), print); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert parent.stderr.readline() == b"running\n"
        parent.kill()
        # The two share standard error, so it ends only when both have gone.
        assert parent.communicate(timeout=DEADLINE)[1] == b""
