"""Print what pyproject.toml requires, with any extras named, one on a line."""

import argparse
import re
import sys
import tomllib
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("extras", nargs="*")
parser.add_argument("--oldest", action="store_true", help="pin the game's own needs to their lowest versions")
args = parser.parse_args()
project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]

for need in project["dependencies"]:
    if args.oldest and ">=" not in need:
        sys.exit(f"{need} has no lowest version")
    print(re.sub(r">=([\d.]+)[^;]*", r"==\1", need) if args.oldest else need)
for extra in args.extras:
    print(*project["optional-dependencies"][extra], sep="\n")
