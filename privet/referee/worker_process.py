"""The worker's process: jobs arrive pickled on standard input, and answers leave on standard output."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from privet.core.errors import PrivetError
from privet.i18n import language


def _listen(source: BinaryIO, requests: SimpleQueue[bytes]) -> None:
    """However the parent ends, its end of the pipe closes, and that stops us even in mid-job."""
    try:
        while True:
            requests.put(pickle.load(source))
    finally:
        os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        code, function, args = pickle.loads(request)
        language.use(code)
        return pickle.dumps((True, function(*args)))
    except Exception as error:
        kind = "" if isinstance(error, PrivetError) else f"{type(error).__name__}: "
        return pickle.dumps((False, f"{kind}{error}"))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(10)
    with open(os.dup(0), "rb") as source, open(os.dup(1), "wb") as sink, open(os.devnull, "r+b") as nowhere:
        for stream in (0, 1):  # a job that prints must not write into an answer
            os.dup2(nowhere.fileno(), stream)
        requests: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=_listen, args=(source, requests), daemon=True).start()
        try:
            while True:
                sink.write(_answer(requests.get()))
                sink.flush()
        finally:
            os._exit(1)  # closing `source` would wait for the listener


if __name__ == "__main__":
    main()
