"""The packaged game's entry point. `multiprocessing` starts its worker processes from the same program."""

import ctypes
import multiprocessing
import sys
from ctypes import wintypes


def end_busy_pointer() -> None:
    """Windows shows a busy pointer until a new program gets its first message, which a worker never does."""
    if sys.platform == "win32" and "--multiprocessing-fork" in sys.argv:
        user32 = ctypes.windll.user32
        user32.PostMessageW(None, 0, 0, 0)  # an empty message to this thread
        user32.GetMessageW(ctypes.byref(wintypes.MSG()), None, 0, 0)


if __name__ == "__main__":
    end_busy_pointer()
    multiprocessing.freeze_support()
    from privet import cli  # only now, since a worker does not need it

    sys.exit(cli.main())
