"""The `puzzles` command."""

import argparse
import json
from datetime import date
from itertools import groupby

from privet.cli.output import complain
from privet.core import clock
from privet.games import GAMES, game_called, puzzles_of
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr, trn
from privet.storage.progress import GUEST, Person, load_progress
from privet.storage.puzzles import ShippedPuzzle, course, daily_entry, entries, puzzle_games


def puzzles_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, metavar="|".join(GAMES), help="default: both")
    add("--name", help="whose stars to show; default: whoever played last")
    add("--json", action="store_true", help="one JSON line for each, with its record and a solution")
    add("--all", action="store_true", help="with --json: every daily puzzle too, and not only today's")


def list_puzzles(args: argparse.Namespace) -> int:
    """List the puzzles; `privet play --puzzle ID` plays one."""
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
