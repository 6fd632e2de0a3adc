"""Install what the tests need, and run them. Arguments go to pytest."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from environment import ROOT, WINDOW_NEEDS, prepare, provide


@contextmanager
def screen() -> Iterator[dict[str, str]]:
    """The variables that lead to a screen. On Linux a virtual one is preferred: it leaves the mouse alone."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        yield {}
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1600x24", "+extension", "GLX", "-noreset"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()  # of a free display, once it is ready
            if not number:
                sys.exit("Xvfb did not start; the reason is above.")
            yield {"DISPLAY": f":{number}"}
        finally:
            server.terminate()


def main() -> int:
    python = prepare("[test]")
    needs = {**WINDOW_NEEDS, "xdotool": "xdotool"}
    if not provide(needs if os.environ.get("DISPLAY") else {**needs, "Xvfb": "xvfb"}):
        return 1
    workers = str(min(os.cpu_count() or 1, 2))
    with screen() as variables:
        command = [python, "-m", "pytest", "-n", workers, *sys.argv[1:]]
        return subprocess.call(command, cwd=ROOT, env={**os.environ, **variables})


if __name__ == "__main__":
    sys.exit(main())
