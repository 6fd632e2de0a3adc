"""The command `privet`, in a process of its own."""

import os
import subprocess
import sys

from tests.waiting import PATIENCE


def process(*argv, env=None, **streams):
    """`env` changes the environment, and None in it takes a variable out."""
    variables = os.environ | {"PYTHONIOENCODING": None} | (env or {})
    return subprocess.run(
        [sys.executable, "-m", "privet", *map(str, argv)],
        env={name: value for name, value in variables.items() if value is not None},
        timeout=PATIENCE,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b""} | streams,
    )
