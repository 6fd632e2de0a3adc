"""A kill or a failing disk leaves each stored file as it was or as it should be, and never anything else."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.disks import failing
from tests.storage.stored import STORED

FAULTS = {
    "full": (os, "fsync", errno.ENOSPC),
    "read-only": (Path, "mkdir", errno.EROFS),
    "locked": (os, "replace", errno.EACCES),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", [name for name in STORED if not name.startswith("cache")])
def test_a_failing_disk_loses_nothing_and_the_next_save_works(monkeypatch, privet_home, name, fault):
    (store, read), (owner, call, number) = STORED[name], FAULTS[fault]
    store(1)
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, failing(number))
        patch.setattr(Path, "touch", failing(number))
        store(2)
    assert read() == 1 and not list(privet_home.rglob("*.tmp"))
    store(2)
    assert read() == 2


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.parametrize("name", STORED)
def test_killed_at_every_line_of_a_save(name):
    command = [sys.executable, "-m", "tests.storage.stored", name]
    left = subprocess.check_output(command, cwd=Path(__file__).parents[2], encoding="utf-8").split()
    assert len(left) > 4 and set(left) <= {"1", "2"} and left[-1] == "2"
