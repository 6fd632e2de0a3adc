"""Slow jobs in another process, so that the window never waits for them.

The process is a fresh interpreter that runs `privet.referee.worker_process`. Unlike one from
`multiprocessing` it does not import the main script again, so it cannot drag a window library along. A
packaged game has no interpreter to call, so it starts itself again with `AS_WORKER`.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from privet.i18n import language

ATTEMPTS = 3
PATIENCE = 3  # seconds that closing waits for the process to go
AS_WORKER = "--as-worker"


@dataclass(eq=False)
class _Job:
    request: bytes
    then: Callable[[Any], None]
    failed: Callable[[str], None] | None
    attempts: int = 0


class Worker:
    """Runs jobs one at a time, in order. Its methods are for one thread."""

    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` is called from another thread whenever there is something to deliver."""
        self._wake = wake
        self._changed = threading.Condition()  # guards all that follows
        self._waiting: deque[_Job] = deque()  # the first is the one that is running
        self._finished: deque[tuple[_Job, bool, Any]] = deque()
        self._process: subprocess.Popen[bytes] | None = None
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        """Whether any job is yet to be delivered."""
        with self._changed:
            return bool(self._waiting or self._finished)

    def submit(
        self,
        function: Callable[..., Any],
        args: tuple[Any, ...],
        then: Callable[[Any], None],
        failed: Callable[[str], None] | None = None,
    ) -> None:
        """Queue `function(*args)`. The arguments are copied now, so the caller may go on changing them."""
        job = _Job(pickle.dumps((language.current(), function, args)), then, failed)
        with self._changed:
            self._waiting.append(job)
            if not self._thread:
                self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
                self._thread.start()
            self._changed.notify_all()

    def deliver(self) -> None:
        """Hand over the results that are ready. A failure that nobody asked to hear of is raised."""
        while self._finished:
            job, succeeded, value = self._finished.popleft()
            if succeeded:
                job.then(value)
            elif job.failed:
                job.failed(value)
            else:
                raise RuntimeError(f"a background job failed: {value}")

    def cancel(self) -> None:
        with self._changed:
            if self._waiting and self._waiting[0].attempts and self._process:
                self._process.kill()
            self._waiting.clear()
            self._finished.clear()

    def close(self) -> None:
        """Cancel everything, and give the process a moment to go. If it stays, it goes when we do."""
        with self._changed:
            self.cancel()
            thread, self._thread = self._thread, None
            self._changed.notify_all()
        if thread:
            thread.join(PATIENCE)

    def _serve(self) -> None:
        process = None  # this thread's own: one that outstays `close` must not touch its successor's
        while job := self._next_job():
            with suppress(OSError):
                process = process or _spawn()
            answer = self._ask(process, job) if process else None
            with self._changed:
                cancelled = job not in self._waiting
                settled = not cancelled and (answer is not None or job.attempts >= ATTEMPTS)
                if settled:
                    self._waiting.popleft()
                    succeeded, value = answer or (False, "the background process keeps stopping")
                    self._finished.append((job, succeeded, value))
            if cancelled or answer is None:
                _end(process)
                process = None
            if settled:
                self._wake()
        _end(process)

    def _next_job(self) -> _Job | None:
        me = threading.current_thread()
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._thread is not me)
            if self._thread is not me:
                return None
            self._waiting[0].attempts += 1
            return self._waiting[0]

    def _ask(self, process: subprocess.Popen[bytes], job: _Job) -> tuple[bool, Any] | None:
        """Whether the job succeeded, and its result or what went wrong. None if the process did not say."""
        with self._changed:
            if job not in self._waiting:  # cancelled while there was no process to kill
                return None
            self._process = process
        assert process.stdin and process.stdout
        try:
            pickle.dump(job.request, process.stdin)
            process.stdin.flush()
            answer: tuple[bool, Any] = pickle.load(process.stdout)
        except Exception:  # an answer that was cut short can fail to unpickle in any way
            return None
        return answer


def _end(process: subprocess.Popen[bytes] | None) -> None:
    if process:
        with suppress(OSError), process:  # leaving closes its pipes and waits for it
            process.kill()


def _spawn() -> subprocess.Popen[bytes]:
    # In a group of its own, the process never hears the terminal's Ctrl-C.
    apart: dict[str, Any]
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        apart = {"creationflags": flags | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    else:
        apart = {"process_group": 0}
    packaged = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable, *([AS_WORKER] if packaged else ["-P", "-m", "privet.referee.worker_process"])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        **apart,
    )
