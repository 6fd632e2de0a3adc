"""Runs slow jobs in other processes: one for the window, and one on each core for a simulation."""

import ctypes
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self, TypeVar

from privet.core.errors import PrivetError
from privet.i18n import language

if TYPE_CHECKING:
    from pebble import ProcessPool

T = TypeVar("T")
_ATTEMPTS = 3  # at a job whose process dies
# How often Pebble looks for a stopped pool or a dead process. Its default of 0.1 costs CPU in an idle window.
_POLL_SECONDS = 0.25
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def start_pool(size: int) -> "ProcessPool":
    """Start a pool of fresh interpreters. Call this from the main thread."""
    import multiprocessing  # these two are slow to load, and the window's first frame needs neither

    import pebble

    pebble.CONSTS.sleep_unit = _POLL_SECONDS
    pool = pebble.ProcessPool(
        size, initializer=_prepare_process, context=multiprocessing.get_context("spawn")
    )
    # A spawned process imports the main script again, which may import pyglet, so hide the script.
    # It also inherits an ignored Ctrl-C, so that only this process answers one.
    main, on_ctrl_c = sys.modules["__main__"], signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        pool.schedule(int)  # the first job starts the processes
    finally:
        sys.modules["__main__"] = main
        signal.signal(signal.SIGINT, on_ctrl_c)
    return pool


def stop_pool(pool: "ProcessPool") -> None:
    """End the pool's processes, even in the middle of a job. This waits for Pebble's next poll."""
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def result_of(pool: "ProcessPool", future: Future[T]) -> T:
    """Wait for a job. Raise `OSError` or `RuntimeError` if its process dies or cannot start."""
    while not wait([future], _POLL_SECONDS).done:
        if not pool.active:  # a pool that breaks forgets the jobs that it has not yet sent
            raise RuntimeError("the process has stopped")
    return future.result()


def _prepare_process() -> None:
    """Give way to the window, and exit with the parent. Pebble would finish the present job first."""
    from multiprocessing import parent_process

    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(10)
            if sys.platform == "linux":  # then the window's threads take the core at once
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _run(request: bytes) -> tuple[bool, Any]:
    """Return whether the job succeeded, and its result or its error's message."""
    try:
        code, function, args = pickle.loads(request)
        language.use(code)
        return True, function(*args)
    except Exception as error:
        return False, str(error) if isinstance(error, PrivetError) else f"{type(error).__name__}: {error}"


@dataclass
class _Job:
    request: bytes
    then: Callable[[Any], None]
    failed: Callable[[str], None] | None
    attempts: int = 0


class Worker:
    """Runs the window's jobs one at a time, in order. Call its methods from the main thread."""

    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` is called from another thread whenever `deliver` has something to do."""
        self._wake = wake
        self._jobs: deque[_Job] = deque()
        self._answer: Future[tuple[bool, Any]] = Future()  # of the first job
        self._pool: ProcessPool | None = None

    @property
    def busy(self) -> bool:
        """Whether any job is yet to be delivered."""
        return bool(self._jobs)

    def submit(
        self,
        function: Callable[..., Any],
        args: tuple[Any, ...],
        then: Callable[[Any], None],
        failed: Callable[[str], None] | None = None,
    ) -> None:
        """Queue `function(*args)`. The arguments are copied now, so the caller may go on changing them."""
        self._jobs.append(_Job(pickle.dumps((language.current(), function, args)), then, failed))
        if len(self._jobs) == 1:
            self._start_first_job()

    def deliver(self) -> None:
        """Pass each finished job's result to its `then`. A failure is raised if the job has no `failed`."""
        while self._jobs and self._answer.done():
            if died := self._answer.exception():  # the process died, or could not start
                self._stop_pool()
                if self._jobs[0].attempts < _ATTEMPTS:
                    self._start_first_job()
                    continue
            succeeded, value = (
                (False, "the background process keeps stopping") if died else self._answer.result()
            )
            job = self._jobs.popleft()
            if self._jobs:
                self._start_first_job()
            if succeeded:
                job.then(value)
            elif job.failed:
                job.failed(value)
            else:
                raise RuntimeError(f"a background job failed: {value}")

    def cancel(self) -> None:
        """Drop every job, and end the process if it is in the middle of one."""
        if self._jobs and not self._answer.done():
            self._stop_pool()
        self._jobs.clear()

    def close(self) -> None:
        self._stop_pool()
        self._jobs.clear()

    def _start_first_job(self) -> None:
        job = self._jobs[0]
        job.attempts += 1
        answer: Future[tuple[bool, Any]] = Future()
        self._answer = answer
        try:
            self._pool = pool = self._pool or start_pool(1)
            future = pool.schedule(_run, (job.request,))
        except (OSError, RuntimeError) as error:
            answer.set_exception(error)
            self._wake()
            return

        def wait_for_answer() -> None:
            try:
                answer.set_result(result_of(pool, future))
            except Exception as error:
                answer.set_exception(error)
            if pool is self._pool:  # or the job was cancelled
                self._wake()

        threading.Thread(target=wait_for_answer, daemon=True).start()

    def _stop_pool(self) -> None:
        if pool := self._pool:
            self._pool = None
            threading.Thread(target=stop_pool, args=(pool,), daemon=True).start()


class BlockingWorker(Worker):
    """A worker for the command line, which waits for each job. Leaving its `with` block ends the process."""

    def __init__(self) -> None:
        self._woken = threading.Event()
        super().__init__(self._woken.set)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, job: Callable[[], T]) -> T:
        """Return the job's result, or raise its failure as a `PrivetError`."""

        def fail(message: str) -> None:
            raise PrivetError(message)

        results: list[T] = []
        self.submit(job, (), results.append, fail)
        while self.busy:
            self._woken.wait(_POLL_SECONDS)  # with no timeout, Windows would not deliver Ctrl-C
            self._woken.clear()
            self.deliver()
        return results[0]
