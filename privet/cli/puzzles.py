"""List the puzzles; `privet play --puzzle ID` plays one."""

import argparse
import json
from datetime import date
from itertools import groupby

from privet.cli.haste import in_haste
from privet.cli.output import complain
from privet.core import checks, clock, limits
from privet.core.errors import PrivetError
from privet.games import GAMES, game_called, puzzles_of
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr, trn
from privet.storage.progress import GUEST, Person, load_progress
from privet.storage.puzzles import ShippedPuzzle, course, daily_entry, entries, entry_called, puzzle_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, metavar="|".join(GAMES), help="default: both")
    add("--name", help="whose stars to show; default: whoever played last")
    add("--json", action="store_true", help="one JSON line for each, with its record and a solution")
    add("--all", action="store_true", help="with --json: every daily puzzle too, and not only today's")


def run(args: argparse.Namespace) -> int:
    games = [game for game in puzzle_games() if args.game is None or game == game_called(args.game).name]
    today = clock.today()
    if args.json:
        for game in games:
            for entry in entries(game) if args.all else (*course(game), daily_entry(game, today)):
                print(_json(entry))
        return 0
    progress, trouble = load_progress()
    if trouble:
        complain(trouble)
    name = args.name or progress.solvers()[0]
    print(
        tr(
            "Puzzles for {name}. To play one: privet play --puzzle ID",
            name=tr(GUEST) if name == GUEST else sanitize(name),
        )
    )
    for game in games:
        print("", *_listing(game, progress.of(name), today), sep="\n")
    return 0


def _json(entry: ShippedPuzzle) -> str:
    puzzle, solution = entry.open()
    head = {"id": entry.id, "game": entry.game.name, "chapter": entry.chapter} | entry.goal
    return json.dumps(head | {"record": puzzle.record.to_json(), "solution": solution})


def _line(id: str, entry: ShippedPuzzle, stars: int, note: str = "") -> str:
    note = trn("{n} star", "{n} stars", stars) if stars else note
    return f"  {id:<14} {entry.read_goal().title:<9} {note}".rstrip()


def _listing(game: str, person: Person, today: date) -> list[str]:
    title, chapters = tr(GAMES[game].title), puzzles_of(GAMES[game]).chapters
    next_up = next((entry for entry in course(game) if not person.stars.get(entry.id)), None)
    lines = []
    for key, these in groupby(course(game), lambda entry: entry.chapter):
        lines.append(f"{title}: {tr(chapters[key].title)}")
        lines += (
            _line(each.id, each, person.stars.get(each.id, 0), tr("next") * (each is next_up))
            for each in these
        )
    streak = person.streak(game, today)
    lines.append(
        trn(
            "{game}: today's puzzle (a streak of {n} day)",
            "{game}: today's puzzle (a streak of {n} days)",
            streak,
            game=title,
        )
    )
    return [*lines, _line(f"{game}-daily", daily_entry(game, today), person.day(game, today).stars)]


def play(args: argparse.Namespace) -> int:
    """For `play --puzzle`, with the arguments of that command."""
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
        from privet.cli.puzzle_terminal import PuzzleTerminal
        from privet.referee.puzzle import PuzzleReferee

        return PuzzleTerminal(PuzzleReferee(entry.open()[0], name, clock.today())).run()

    with in_haste():
        from privet.gui.platform.launch import open_window
        from privet.gui.screens.routes import ToPuzzle, ToPuzzles

        return open_window(None, ToPuzzles(entry.game.name, name), ToPuzzle(entry.open()[0], name))
