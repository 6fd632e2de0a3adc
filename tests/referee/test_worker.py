"""Jobs in another process. Deadlines here only keep a failure from hanging."""

import multiprocessing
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
from tests.folders import ROOT
from tests.waiting import until

DEADLINE = 60
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and named pipes")


class Caller:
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
def caller():
    caller = Caller()
    yield caller
    caller.worker.close()


@pytest.fixture
def gate(tmp_path):
    """A job that reads this waits for the test to write; opening it waits for the job to run."""
    os.mkfifo(tmp_path / "gate")
    return tmp_path / "gate"


def is_gone(pid):
    until(lambda: pid not in [child.pid for child in multiprocessing.active_children()])
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    return True


def test_jobs_run_in_order_on_copies_in_one_other_process(caller):
    numbers = [1, 2]
    caller.submit(sum, numbers)
    numbers.append(100)
    caller.submit(print, "noise on standard output")
    caller.submit(len, bytes(3_000_000))
    assert caller.finish() == [3, None, 3_000_000]
    assert caller.pid() == caller.pid() != os.getpid()


def test_the_process_does_not_run_the_main_script_or_load_its_window_library(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import pyglet\n"
        "from tests.referee.test_worker import Caller\n"
        "caller = Caller()\n"
        "caller.submit(eval, \"'pyglet' in __import__('sys').modules\")\n"
        "print(caller.finish())\n"
    )
    run = subprocess.run(
        [sys.executable, script],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), os.environ.get("PYTHONPATH", "")])},
    )
    assert (run.stdout, run.stderr) == ("[False]\n", "")


def test_a_job_that_raises_is_reported_and_the_next_one_runs(caller):
    caller.submit(game_called, "chess")
    caller.submit(divmod, 1, 0)
    caller.submit(abs, -1)
    assert caller.finish() == [1]
    assert caller.failures[0].startswith("game must be") and caller.failures[1].startswith(
        "ZeroDivisionError"
    )
    caller.worker.submit(divmod, (1, 0), print)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        caller.finish()


def test_a_job_that_always_kills_its_process_is_given_up(caller):
    caller.submit(os._exit, 3)
    caller.submit(abs, -1)
    assert caller.finish() == [1] and len(caller.failures) == 1


def test_cancel_drops_a_result_that_is_ready(caller):
    caller.submit(abs, -1)
    assert caller.woken.wait(DEADLINE)
    caller.worker.cancel()
    caller.worker.deliver()
    assert not caller.results and not caller.worker.busy


def test_cancel_at_once_after_submit_never_blocks_what_follows(caller):
    for _ in range(5):
        caller.submit(time.sleep, 10 * DEADLINE)
        caller.worker.cancel()
    caller.submit(abs, -1)
    assert caller.finish() == [1] and not caller.failures


def test_a_closed_worker_can_go_on(caller):
    caller.submit(time.sleep, 10 * DEADLINE)
    caller.worker.close()
    caller.submit(abs, -1)
    assert caller.finish() == [1] and not caller.failures


def test_a_process_that_cannot_start_is_given_up(caller, tmp_path):
    (
        caller.pid(),
        caller.worker.close(),
    )  # so that multiprocessing's resource tracker is running
    multiprocessing.set_executable(str(tmp_path / "gone"))
    try:
        caller.submit(abs, -1)
        assert caller.finish() == [] and len(caller.failures) == 1
    finally:
        multiprocessing.set_executable(sys.executable)


@posix
def test_cancel_kills_the_running_job(caller, gate):
    first = caller.pid()
    caller.submit(Path.read_text, gate)
    caller.submit(abs, -1)
    with gate.open("w"):
        caller.worker.cancel()
        assert not caller.worker.busy
        assert caller.pid() != first and is_gone(first)
    assert not caller.results and not caller.failures


@posix
def test_a_job_is_tried_again_when_its_process_is_killed(caller):
    first = caller.pid()
    caller.submit(eval, f"(os := __import__('os')).getpid() != {first} or os.kill({first}, 9)")
    assert caller.finish() == [True] and is_gone(first)


@posix
def test_a_process_that_dies_between_jobs_is_replaced(caller):
    first = caller.pid()
    os.kill(first, signal.SIGKILL)
    assert caller.pid() != first and not caller.failures


@posix
def test_the_process_ignores_ctrl_c_yields_the_processor_and_goes_on_close(caller):
    first = caller.pid()
    os.kill(first, signal.SIGINT)
    assert caller.pid() == first
    assert os.getpriority(os.PRIO_PROCESS, first) == min(
        os.nice(0) + 10, 19 if sys.platform == "linux" else 20
    )
    caller.worker.close()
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
        assert b"Traceback" not in parent.communicate(timeout=DEADLINE)[1]
