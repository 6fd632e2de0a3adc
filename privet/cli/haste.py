"""What makes the window open sooner, and must be set before its libraries are imported."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def in_haste() -> Iterator[None]:
    """Imports leave next to no garbage, so nothing looks for any until the window has warmed up."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are tiny, and its threads would spin
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
