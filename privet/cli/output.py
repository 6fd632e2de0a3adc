"""How commands report what they could not do."""

import sys
from collections.abc import Callable, Iterable

from privet.core.errors import PrivetError
from privet.i18n.formatting import sanitize

REFUSED = 2  # the exit status for a bad file, option or move


def complain(problem: object) -> None:
    print(f"privet: {sanitize(str(problem))}", file=sys.stderr)


def print_each(files: Iterable[str], describe: Callable[[str], str]) -> int:
    """Print something about every file, so that a bad one does not hide the others."""
    status = 0
    for file in files:
        try:
            print(describe(file), flush=True)
        except PrivetError as error:
            complain(error)
            status = REFUSED
    return status
