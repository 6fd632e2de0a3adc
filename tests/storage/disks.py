"""Disks that fail."""

import errno
import os


def failing(code=errno.ENOSPC):
    """A stand-in for any call to the disk; by default, to one that is full."""

    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail
