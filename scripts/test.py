"""Install what the tests need, and run them. Arguments go to pytest."""

import os
import subprocess
import sys

from environment import ROOT, WINDOW_NEEDS, install_missing, prepare, virtual_screen


def main() -> int:
    python = prepare("[test]")
    needs = {**WINDOW_NEEDS, "xdotool": "xdotool"}
    if not install_missing(needs if os.environ.get("DISPLAY") else {**needs, "Xvfb": "xvfb"}):
        return 1
    workers = str(min(os.cpu_count() or 1, 2))
    with virtual_screen() as variables:
        command = [python, "-m", "pytest", "-n", workers, *sys.argv[1:]]
        return subprocess.call(command, cwd=ROOT, env={**os.environ, **variables})


if __name__ == "__main__":
    sys.exit(main())
