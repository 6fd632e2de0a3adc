"""Replay records and print their positions."""

import argparse
import json

from privet.cli.output import print_each
from privet.i18n.formatting import sanitize


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game's record")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")


def run(args: argparse.Namespace) -> int:
    from privet.cli.format_match import picture
    from privet.games import load

    def describe(file: str) -> str:
        match = load(file)
        if args.json:
            return json.dumps(match.game.summary(match.state))
        return f"== {sanitize(file)} ==\n{picture(match)}\n" if len(args.files) > 1 else picture(match)

    return print_each(args.files, describe)
