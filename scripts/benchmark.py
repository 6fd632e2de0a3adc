"""Measure the game beside its baselines, in one run. For Linux; the figures are in docs/speed.md."""

import argparse
import os
import time
from importlib import import_module

# Memory comes first, while the process holds nothing that another part left.
PARTS = ("memory", "frames", "clicks", "rest", "launches", "loading", "menus", "statistics")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    chosen = parser.parse_args().parts or PARTS
    if unknown := [name for name in chosen if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}")
    os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", LC_ALL="C.UTF-8", OPENBLAS_NUM_THREADS="1")  # as in the game
    for name in sorted(set(chosen), key=PARTS.index):
        start = time.perf_counter()
        import_module(f"measures.{name}").run()
        print(f"({name} took {time.perf_counter() - start:.0f} s)\n", flush=True)


if __name__ == "__main__":
    main()
