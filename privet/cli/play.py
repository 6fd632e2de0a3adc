"""The commands that start a game, in the window or the terminal: `play` and `open`."""

import argparse
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from privet.cli.output import complain
from privet.core import checks, clock, limits
from privet.core.errors import PrivetError
from privet.core.game import Game, State
from privet.core.match import Match
from privet.core.options import parse_rules
from privet.core.people import name_computers, person_key
from privet.core.record import Player
from privet.games import DEFAULT, GAMES, deal, game_called, replay
from privet.i18n.formatting import numbered, sanitize
from privet.referee.own_bot import seated_with_bots
from privet.storage.people import load_people, with_saved_profile
from privet.storage.progress import GUEST, load_progress
from privet.storage.saved_match import SavedMatch


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def _text_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="play in the terminal, with no window")


def play_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, metavar="|".join(GAMES), help=f"default: {DEFAULT}")
    add(
        "--players",
        type=_items,
        metavar="KIND,...",
        help="each is human, easy, normal, hard, expert or FILE.py:FUNCTION",
    )
    add("--names", type=_items, metavar="NAME,...", help="one for each player")
    add("--seed", type=int, metavar="N", help="the same seed deals the same game")
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="a variant; may be repeated")
    add("--no-undo", action="store_true", help="switch undo off")
    add("--no-hints", action="store_true", help="switch hints off")
    ready = parser.add_mutually_exclusive_group().add_argument
    ready("--daily", action="store_true", help="play today's challenge")
    ready("--code", help="play the game that a friend's code stands for")
    ready("--puzzle", metavar="ID", help="play a puzzle; privet puzzles lists them")
    _text_argument(parser)


def play(args: argparse.Namespace) -> int:
    """Begin a new game."""
    if args.puzzle is not None:
        return _play_puzzle(args)
    record = replace(_dealt(args).record, no_undo=args.no_undo, no_hints=args.no_hints)
    if args.names:
        if len(args.names) != len(record.players):
            raise PrivetError(f"--names needs {len(record.players)}, one for each player")
        names = _distinct([checks.text(name, "a name", limits.NAME_LETTERS) for name in args.names])
        people, trouble = load_people()
        if trouble:
            complain(trouble)
        named = (replace(player, name=name) for player, name in zip(record.players, names, strict=True))
        record = replace(record, players=tuple(with_saved_profile(player, people) for player in named))
    # Not saved yet, so that a game that never gets a window leaves nothing behind.
    return _play_saved(SavedMatch.begin(replay(record), save_now=False), args.text)


def _distinct(names: list[str]) -> list[str]:
    """Number a name that an earlier seat has, in any letter case, so that nobody plays against themselves."""
    distinct: list[str] = []
    for name in names:
        if name and person_key(name) in map(person_key, distinct):
            taken = {person_key(each) for each in (*names, *distinct)}
            name = next(each for each in numbered(name) if person_key(each) not in taken)
        distinct.append(name)
    return distinct


def _players(game: Game[State], kinds: list[str]) -> tuple[Player, ...]:
    return name_computers(seated_with_bots(game.name, kinds), game.default_names(len(kinds)))


def _dealt(args: argparse.Namespace) -> Match[State]:
    game = game_called(DEFAULT if args.game is None else args.game)
    kinds = args.players or ["human"] * game.seats[0]
    if not args.daily and args.code is None:
        return deal(game.name, _players(game, kinds), parse_rules(game.options, args.rule), args.seed)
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
        match.mark(players=_players(match.game, kinds))
    return match


def _play_saved(saved: SavedMatch[State], text: bool) -> int:
    if text:
        from privet.cli.terminal import Terminal

        return Terminal(saved).run()
    with _quick_start():
        from privet.gui.platform.launch import open_window

        return open_window(saved)


def _play_puzzle(args: argparse.Namespace) -> int:
    from privet.storage.puzzles import entry_called

    entry = entry_called(args.puzzle, clock.today())
    if args.seed is not None or args.rule or args.players or args.no_undo or args.no_hints:
        raise PrivetError("--puzzle brings its own table; it goes only with --names and --text")
    if args.game not in (None, entry.game.name):
        raise PrivetError(f"that puzzle is for {entry.game.title}")
    names = args.names or load_progress()[0].solvers()[:1]
    if len(names) > 1:
        raise PrivetError("--names needs 1 for a puzzle")
    name = sanitize(checks.text(names[0], "a name", limits.NAME_LETTERS)) or GUEST
    if args.text:
        from privet.cli.terminal import PuzzleTerminal
        from privet.referee.puzzle import PuzzleReferee

        return PuzzleTerminal(PuzzleReferee(entry.open()[0], name, clock.today())).run()

    with _quick_start():
        from privet.gui.platform.launch import open_window
        from privet.gui.screens.routes import ToPuzzle, ToPuzzles

        return open_window(None, ToPuzzles(entry.game.name, name), ToPuzzle(entry.open()[0], name))


def open_menu(args: argparse.Namespace) -> int:
    with _quick_start():
        from privet.gui.platform.launch import open_window

        return open_window(None)


@contextmanager
def _quick_start() -> Iterator[None]:
    """Make the window open sooner. Its libraries must be imported inside this block."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are tiny, and idle threads burn CPU
    gc.disable()  # imports leave almost no garbage; the window turns collection on once it has loaded
    try:
        yield
    finally:
        gc.enable()


def open_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a game's record; default: the last unfinished game",
    )
    _text_argument(parser)


def open_game(args: argparse.Namespace) -> int:
    """Go on with a saved game, or review it."""
    return _play_saved(SavedMatch.open(args.file or _last_unfinished()), args.text)


def _last_unfinished() -> Path:
    from privet.storage.library import to_continue

    entry, problems = to_continue()
    for problem in problems:
        complain(problem)
    if not entry:
        raise PrivetError("there is no unfinished game; name a FILE, or begin one with privet play")
    return entry.path
