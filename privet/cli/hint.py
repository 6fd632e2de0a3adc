"""Print the move that a computer player would make."""

import argparse
import json

from privet.cli.output import print_each
from privet.core.record import LEVELS
from privet.i18n.formatting import sanitize


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game's record")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="expert", help="default: expert")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")


def run(args: argparse.Namespace) -> int:
    from privet.games import load
    from privet.referee.jobs import choose, hint

    def describe(file: str) -> str:
        match = load(file)
        game, view, over = match.game, match.state.view(), match.state.over
        if args.json:
            return json.dumps({"move": None if over else choose(game, view, args.level)})
        told = "The game is over." if over else ": ".join(hint(game, view, match.names, args.level))
        return f"{sanitize(file)}: {told}" if len(args.files) > 1 else told

    return print_each(args.files, describe)
