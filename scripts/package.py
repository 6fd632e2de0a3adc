"""Build the game for this system, as a folder in dist/ that starts by double click and needs no Python."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT, prepare


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    into = parser.parse_args().into.resolve()
    command = [prepare("[package]"), "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    with tempfile.TemporaryDirectory() as work:
        command += ["--workpath", work, "--distpath", str(into), str(ROOT / "scripts/bundle/privet.spec")]
        if subprocess.call(command):
            sys.exit("Could not build the package; the reason is above.")
    print(f"Built {into / ('Privet.app' if sys.platform == 'darwin' else 'Privet')}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
