"""Waiting for something outside the test."""

import time

PATIENCE = 300  # seconds; it only keeps a failure from hanging


def until(look, what=lambda: "", pause=0.03):
    """Gives what `look` finds in the end. `what` words the failure."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, what()
        time.sleep(pause)
    return found
