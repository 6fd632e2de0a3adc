"""List the packages of the Python that runs this. Fails if any of their files is missing or cut short."""

import csv
import os
import sys
import sysconfig
from pathlib import Path


def main() -> None:
    if not os.path.samefile(sys.prefix, sys.argv[1]):
        sys.exit("This Python does not belong to the environment.")
    site = Path(sysconfig.get_path("purelib"))
    for package in site.glob("*.dist-info"):
        rows = list(csv.reader((package / "RECORD").read_text(encoding="utf-8").splitlines()))
        if not rows:
            sys.exit(f"{package.name} has lost its list of files.")
        for name, _, size in filter(None, rows):
            if size and not name.endswith(".pyc"):
                found = os.path.getsize(os.path.join(site, name))
                # We rewrite the checkout's .pth file ourselves.
                if not (found > 0 if name.endswith(".pth") else found == int(size)):
                    sys.exit(f"{name} is damaged.")
        print(package.name.partition("-")[0].lower())


if __name__ == "__main__":
    main()
