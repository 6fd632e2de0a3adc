"""Statistics and best scores. They are worked out from the records, so there is no other store to lose."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from privet.core.errors import PrivetError
from privet.core.files import read_text
from privet.core.game import Game, S, ScoreCategory
from privet.core.match import Match
from privet.core.record import Record
from privet.games import load
from privet.storage.library import modified, saved_paths


class Result(NamedTuple):
    game: str
    names: tuple[str, ...]  # a computer goes by its level
    winners: tuple[int, ...]
    score: int  # the first player's
    stopped: bool
    assisted: bool  # or copied
    category: ScoreCategory | None  # only where the game may set a best score
    date: date


class PlayerLine(NamedTuple):
    name: str
    game: str
    played: int  # to the end, without help; the assisted and the stopped are not among them
    won: int
    assisted: int
    stopped: int


class Best(NamedTuple):
    category: str
    score: int
    name: str
    date: date


class Statistics(NamedTuple):
    players: list[PlayerLine]
    bests: list[Best]


def _unaided(record: Record) -> bool:
    return not (record.assisted or record.copy or record.players[0].bot)


def result_of(path: Path) -> Result | None:
    """None for a game that is not over, or a file that is not a game."""
    try:
        match = load(path)
    except PrivetError:
        return None
    record, end = match.setup, match.state
    if not end.over:
        return None
    try:
        day = date.fromisoformat(record.started[:10])
    except ValueError:
        day = modified(path).date()
    return Result(
        game=record.game,
        names=tuple(
            f"Computer ({player.bot})" if player.bot else name
            for player, name in zip(record.players, record.names, strict=True)
        ),
        winners=end.winners if len(record.players) > 1 else (),  # alone, there is nobody to beat
        score=end.scores[0],
        stopped=not end.finished,
        assisted=record.assisted or record.copy,
        category=match.game.category(end) if end.finished and _unaided(record) else None,
        date=day,
    )


def statistics(results: Iterable[Result | None]) -> Statistics:
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    bests: dict[str, Best] = {}
    # Oldest first: a best score belongs to whoever reached it first.
    for result in sorted(filter(None, results), key=lambda result: result.date):
        kind = "stopped" if result.stopped else "assisted" if result.assisted else "played"
        for seat, name in enumerate(result.names):
            counts[name, result.game].update({kind: 1, "won": kind == "played" and seat in result.winners})
        if (own := result.category) and (own.key not in bests or result.score > bests[own.key].score):
            bests[own.key] = Best(own.words, result.score, result.names[0], result.date)
    lines = [
        PlayerLine(name, game, count["played"], int(count["won"]), count["assisted"], count["stopped"])
        for (name, game), count in counts.items()
    ]
    lines.sort(key=lambda line: (line.game, -line.played, line.name.casefold()))
    return Statistics(lines, sorted(bests.values()))


def best_score(game: Game[S], category: ScoreCategory) -> int | None:
    """The best saved score in a category. Only games that could hold it are replayed."""
    scores = []
    for path in saved_paths():
        with suppress(PrivetError):
            if game.name not in (text := read_text(path)):
                continue
            saved = Record.loads(text)
            other = saved.game == game.name and _unaided(saved) and game.category(game.start(saved))
            if other and other.key == category.key and (end := Match(game, saved).state).finished:
                scores.append(end.scores[0])
    return max(scores, default=None)


def results_of(paths: Iterable[Path]) -> list[Result | None]:
    return [result_of(path) for path in paths]
