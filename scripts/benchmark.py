"""Measure the game beside its baselines, in one run. It needs Linux, Xvfb and xdotool. See docs/speed.md."""

import argparse
import os
import sys
import time
from pkgutil import resolve_name

from environment import virtual_screen

os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", LC_ALL="C.UTF-8", OPENBLAS_NUM_THREADS="1")  # before numpy loads

# Each is imported when it is run, so that the others take no memory while memory is measured.
PARTS = {
    "memory": "memory:run",
    "drag": "real_input:drags",
    "moves": "real_input:moves",
    "clicks": "real_input:clicks",
    "rest": "rest:run",
    "launches": "launches:run",
    "loading": "saved_games:loading",
    "menu": "saved_games:menu",
    "person": "saved_games:person",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}")
    with virtual_screen() as variables:
        if not variables:
            sys.exit("The benchmark needs Xvfb.")
        os.environ.update(variables)
        for name, part in PARTS.items():
            if name in (args.parts or PARTS):
                start = time.perf_counter()
                resolve_name(f"measures.{part}")()
                print(f"({name} took {time.perf_counter() - start:.0f} s)\n", flush=True)


if __name__ == "__main__":
    main()
