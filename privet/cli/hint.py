"""Print the move that a computer player would make."""

import argparse
import json

from privet.cli.output import print_each
from privet.core.record import LEVELS
from privet.core.words import plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game's record")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="expert", help="default: expert")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")


def run(args: argparse.Namespace) -> int:
    from privet.advisers import adviser
    from privet.games import load

    def describe(file: str) -> str:
        match = load(file)
        advice, view = adviser(match.game.name), match.state.view()
        move = None if match.state.over else advice.choose(view, args.level)
        if args.json:
            return json.dumps({"move": move})
        told = f"{move}: {advice.explain(view, move, match.names)}" if move else "The game is over."
        return f"{plain(file)}: {told}" if len(args.files) > 1 else told

    return print_each(args.files, describe)
