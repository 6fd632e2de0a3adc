"""Install what Privet needs, once, and run it. Arguments go to `privet`."""

import os
import signal
import subprocess
import sys

from environment import WINDOW_NEEDS, install_missing, prepare

WITHOUT_A_WINDOW = {"show", "hint", "simulate", "--text", "--help", "-h", "--version"}


def main() -> int:
    command = [prepare(), "-m", "privet", *sys.argv[1:]]
    if WITHOUT_A_WINDOW.isdisjoint(sys.argv[1:]):
        install_missing(WINDOW_NEEDS)
    if os.name != "nt":  # on Windows, exec would hand the console back while the game still runs
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
