"""Go on with a saved game, or review it."""

import argparse
from pathlib import Path

from privet.cli.output import complain
from privet.cli.play import add_text_argument, sit_down
from privet.core.errors import PrivetError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a game's record; default: the last unfinished game",
    )
    add_text_argument(parser)


def run(args: argparse.Namespace) -> int:
    from privet.storage.saved_match import SavedMatch

    return sit_down(SavedMatch.open(args.file or _last_unfinished()), args.text)


def _last_unfinished() -> Path:
    from privet.storage.library import to_continue

    entry, problems = to_continue()
    for problem in problems:
        complain(problem)
    if not entry:
        raise PrivetError("there is no unfinished game; name a FILE, or begin one with privet play")
    return entry.path
