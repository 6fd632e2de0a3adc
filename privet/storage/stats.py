"""Statistics and best scores, worked out from the saved games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import combinations
from typing import NamedTuple

from privet.core.errors import PrivetError
from privet.core.files import read_text
from privet.core.game import ScoreCategory
from privet.core.record import LEVELS, Record
from privet.games import GAMES, engine_of
from privet.storage.library import read_cache, write_cache
from privet.storage.results import Result, Seat, read_results
from privet.storage.stored_file import games_folder


class PlayerLine(NamedTuple):
    who: str
    game: str
    played: int  # finished with no help and no handicap; the games counted below are not among them
    won: int
    assisted: int
    stopped: int
    uneven: int = 0  # somebody had a handicap
    won_uneven: int = 0
    won_assisted: int = 0
    won_stopped: int = 0

    @property
    def all_games(self) -> int:
        return self.played + self.assisted + self.stopped + self.uneven

    @property
    def all_wins(self) -> int:
        return self.won + self.won_assisted + self.won_stopped + self.won_uneven


class HeadToHead(NamedTuple):
    game: str
    uneven: bool
    pair: tuple[str, str]
    wins: tuple[int, int]  # each player's wins, in games that the other did not win


class Best(NamedTuple):
    category: str
    score: int
    who: str
    date: date


class Statistics(NamedTuple):
    people: dict[str, Seat]  # by `who`, as they last played
    players: list[PlayerLine]
    duels: list[HeadToHead]
    bests: list[Best]


def _kind_of_game(result: Result, seat: Seat) -> str:
    if result.stopped:
        return "stopped"
    if seat.helped:
        return "assisted"
    return "uneven" if any(each.handicap for each in result.seats) else "played"


def statistics(results: Iterable[Result]) -> Statistics:
    """Add up results, which must be given with the latest first."""
    people: dict[str, Seat] = {}
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    duels: defaultdict[tuple[str, bool, str, str], Counter[str]] = defaultdict(Counter)
    bests: dict[str, Result] = {}
    # Oldest first: a best score belongs to whoever reached it first.
    latest = sorted(results, key=lambda result: result.started, reverse=True)
    for result in reversed(latest):
        seats = [(seat.who, seat) for seat in result.seats]
        uneven = any(seat.handicap for seat in result.seats)
        people |= seats
        for who, seat in seats:
            kind = _kind_of_game(result, seat)
            counts[who, result.game][kind] += 1
            counts[who, result.game][f"won {kind}"] += seat.won
        for (one, first), (other, second) in combinations(sorted(seats, key=lambda each: each[0]), 2):
            winner = first if first.won else second  # a loser's hint must not cancel the loss
            fair = not (result.stopped or winner.helped or (first.bot and second.bot))
            if fair and first.won != second.won and one != other:
                duels[result.game, uneven, one, other][one if first.won else other] += 1
        if (key := result.category) and (key not in bests or result.score > bests[key].score):
            bests[key] = result
    kinds = (
        "played",
        "won played",
        "assisted",
        "stopped",
        "uneven",
        "won uneven",
        "won assisted",
        "won stopped",
    )
    lines = [PlayerLine(*key, *(count[kind] for kind in kinds)) for key, count in counts.items()]
    lines.sort(key=lambda line: (line.game, -line.played, line.who))
    pairs = [
        HeadToHead(game, uneven, (one, other), (wins[one], wins[other]))
        for (game, uneven, one, other), wins in duels.items()
    ]
    pairs.sort(key=lambda duel: (duel.uneven, -sum(duel.wins), duel.pair))
    return Statistics(
        people, lines, pairs, sorted(best for result in bests.values() for best in _best(result))
    )


def _record(result: Result) -> Record:
    return Record.loads(read_text(games_folder() / result.file))


def _best(result: Result) -> Iterator[Best]:
    """The category is named from the record, since the cache must hold nothing in one language."""
    game = GAMES[result.game]
    with suppress(PrivetError):  # the game was deleted a moment ago
        if category := game.category(game.start(_record(result))):
            day = date.fromisoformat(result.started[:10])
            yield Best(category.words, result.score, result.seats[0].who, day)


def best_score(category: ScoreCategory) -> int | None:
    """Return the best saved score in a category. This is slow if many games are not cached yet."""
    return max(
        (each.score for each in read_results(-1).results if each.category == category.key), default=None
    )


def find_medal(who: str) -> tuple[str | None, bool]:
    """Return the highest level whose medal a person has won, and whether that answer is final.

    Judging a game can take seconds, so each call judges only one more, and the answers are cached.
    """
    medals = read_cache("medals")
    games = {
        f"{each.file} {each.score}": each
        for each in sorted(read_results(-1).results, key=lambda each: -each.score)
        if each.category and each.seats[0].who == who
    }

    def best() -> str | None:
        return next((level for level in reversed(LEVELS) if level in map(medals.get, games)), None)

    waiting = [key for key in games if key not in medals]
    if not waiting or best() == LEVELS[-1]:
        return best(), True
    result = games[waiting[0]]
    medals[waiting[0]] = engine_of(GAMES[result.game]).medal(_record(result), result.score)
    write_cache("medals", medals)
    return best(), not waiting[1:] or read_cache("medals") != medals  # without a cache this would never end
