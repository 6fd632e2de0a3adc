"""The puzzles that come with the game: the chapters, and one for each day."""

import json
from dataclasses import dataclass, replace
from datetime import date
from difflib import SequenceMatcher
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from privet.core.errors import Malformed
from privet.core.files import asset_dir, read_text
from privet.core.game import Game, State
from privet.core.puzzle import Goal, Puzzle, spell_out
from privet.games import GAMES, PACKAGES, deal, puzzles_of, seated
from privet.i18n.formatting import listed, quoted
from privet.i18n.language import tr

FIRST_DAY = date(2024, 1, 1)  # a Monday. The dailies run from here in the order of the file, and then repeat


@dataclass(frozen=True)
class ShippedPuzzle:
    """One line of a game's puzzle file. Its moves are not replayed until `open` is called."""

    game: Game[State]
    id: str
    chapter: str
    seed: int
    rules: dict[str, Any]
    goal: dict[str, Any]
    moves: str
    solution: str

    @property
    def number(self) -> int:
        return int(self.id.rpartition("-")[2])

    @property
    def daily(self) -> bool:
        return "-daily-" in self.id

    def read_goal(self) -> Goal[State]:
        return puzzles_of(self.game).read_goal(self.goal)

    def open(self) -> tuple[Puzzle[State], tuple[str, ...]]:
        """Return the puzzle, and the moves of one solution."""
        match = deal(
            self.game.name, seated(self.game.name, ["human"] * self.game.seats[0]), self.rules, self.seed
        )
        moves, start = spell_out(match.state, self.moves)
        chapter = puzzles_of(self.game).chapters[self.chapter]
        title = (
            f"{tr('Daily puzzle')} {self.number}"  # its chapter would give the idea away
            if self.daily
            else tr("Puzzle {number}: {chapter}", number=self.number, chapter=tr(chapter.title))
        )
        puzzle = Puzzle(
            replace(match.record, moves=moves), self.read_goal(), tr(chapter.idea), title, self.id
        )
        return puzzle, spell_out(start, self.solution)[0]


def _file(game: str) -> Path:
    return asset_dir("assets") / "puzzles" / f"{game}.jsonl"


def puzzle_games() -> list[str]:
    """Return the names of the games that have puzzles."""
    return [game for game, package in PACKAGES.items() if package.puzzles]


@cache
def entries(game: str) -> tuple[ShippedPuzzle, ...]:
    return tuple(
        ShippedPuzzle(GAMES[game], **json.loads(line)) for line in read_text(_file(game)).splitlines()
    )


def course(game: str) -> list[ShippedPuzzle]:
    """Return the chapters' puzzles, easiest first, without the dailies."""
    return [entry for entry in entries(game) if not entry.daily]


def daily_entry(game: str, day: date) -> ShippedPuzzle:
    dailies = [entry for entry in entries(game) if entry.daily]
    return dailies[(day - FIRST_DAY).days % len(dailies)]


def entry_called(id: str, today: date) -> ShippedPuzzle:
    """Return the puzzle with this id. A daily's id with no number, such as `privet-daily`, means today's."""
    known = {f"{game}-daily": daily_entry(game, today) for game in puzzle_games()}
    known |= {entry.id: entry for game in puzzle_games() for entry in entries(game)}
    wanted = id.strip().lower()
    if wanted not in known:
        nearest = listed(_nearest(wanted[:40], list(known)))
        raise Malformed(f"no puzzle is called {quoted(id)}; the nearest are {nearest} (see privet puzzles)")
    return known[wanted]


def _nearest(wanted: str, ids: list[str]) -> list[str]:
    """Return the three most similar ids, comparing the words first and then the number."""

    def parts(id: str) -> tuple[str, int]:
        words = id.rstrip("0123456789")
        return words.rstrip("-"), int(id[len(words) :] or 0)

    def distance(id: str) -> tuple[float, int]:
        (words, number), (other, other_number) = parts(wanted), parts(id)
        return -SequenceMatcher(None, words, other).ratio(), abs(number - other_number)

    return sorted(ids, key=distance)[:3]


def following(id: str) -> ShippedPuzzle | None:
    """Return the puzzle that comes after this one in the chapters."""
    return next(
        (after for game in puzzle_games() for each, after in pairwise(course(game)) if each.id == id), None
    )
