"""Begin a new game."""

import argparse
from dataclasses import replace

from privet.cli.haste import in_haste
from privet.cli.output import complain
from privet.core import clock
from privet.core.errors import PrivetError
from privet.core.game import State
from privet.core.match import Match
from privet.core.options import parse_rules
from privet.core.people import person_key
from privet.core.record import Record
from privet.games import DEFAULT, GAMES, deal, game_called, replay, seated
from privet.i18n.formatting import numbered
from privet.storage.people import load_people, with_saved_profile
from privet.storage.saved_match import SavedMatch


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def add_text_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="play in the terminal, with no window")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, metavar="|".join(GAMES), help=f"default: {DEFAULT}")
    add("--players", type=_items, metavar="KIND,...", help="each is human, easy, normal, hard or expert")
    add("--names", type=_items, metavar="NAME,...", help="one for each player")
    add("--seed", type=int, metavar="N", help="the same seed deals the same game")
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="a variant; may be repeated")
    add("--no-undo", action="store_true", help="switch undo off")
    add("--no-hints", action="store_true", help="switch hints off")
    ready = parser.add_mutually_exclusive_group().add_argument
    ready("--daily", action="store_true", help="play today's challenge")
    ready("--code", help="play the game that a friend's code stands for")
    ready("--puzzle", metavar="ID", help="play a puzzle; privet puzzles lists them")
    add_text_argument(parser)


def run(args: argparse.Namespace) -> int:
    if args.puzzle is not None:
        from privet.cli.puzzles import play

        return play(args)
    record = replace(_dealt(args).record, no_undo=args.no_undo, no_hints=args.no_hints)
    if args.names:
        if len(args.names) != len(record.players):
            raise PrivetError(f"--names needs {len(record.players)}, one for each player")
        names = _distinct(args.names)
        named = (replace(player, name=name) for player, name in zip(record.players, names, strict=True))
        record = Record.loads(replace(record, players=tuple(named)).dumps())  # which checks the names
        people, trouble = load_people()
        if trouble:
            complain(trouble)
        record = replace(
            record, players=tuple(with_saved_profile(player, people) for player in record.players)
        )
    # Not saved yet, so that a game that never gets a window leaves nothing behind.
    return sit_down(SavedMatch.begin(replay(record), save_now=False), args.text)


def _distinct(names: list[str]) -> list[str]:
    """Number a name that an earlier seat has, in any letter case, so that nobody plays against themselves."""
    distinct: list[str] = []
    for name in names:
        if name and person_key(name) in map(person_key, distinct):
            taken = {person_key(each) for each in (*names, *distinct)}
            name = next(each for each in numbered(name) if person_key(each) not in taken)
        distinct.append(name)
    return distinct


def _dealt(args: argparse.Namespace) -> Match[State]:
    game = game_called(DEFAULT if args.game is None else args.game)
    kinds = [kind.lower() for kind in args.players or ["human"] * game.seats[0]]
    if not args.daily and args.code is None:
        return deal(game.name, seated(game.name, kinds), parse_rules(game.options, args.rule), args.seed)
    rules = parse_rules(game.options, args.rule) if args.daily and game.daily_rules else {}
    if args.seed is not None or (args.rule and not (rules and rules == game.daily_rules)):
        raise PrivetError("--daily and --code bring their own seed and rules")

    from privet.storage.codes import match_from_code
    from privet.storage.daily import daily

    match = daily(game.name, clock.today(), rules) if args.daily else match_from_code(args.code)
    if args.game not in (None, match.game.name):
        raise PrivetError(f"that code is for {match.game.title}")
    if args.players:
        if len(kinds) != len(match.names):
            raise PrivetError(f"--players needs {len(match.names)} for that game")
        match.mark(players=seated(match.game.name, kinds))
    return match


def sit_down(saved: SavedMatch[State], text: bool) -> int:
    if text:
        from privet.cli.terminal import Terminal

        return Terminal(saved).run()

    with in_haste():
        from privet.gui.platform.launch import open_window

        return open_window(saved)
