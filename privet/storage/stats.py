"""Statistics and best scores, worked out from the saved games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import combinations
from typing import NamedTuple

from privet.core.errors import PrivetError
from privet.core.files import read_text
from privet.core.game import Game, S, ScoreCategory
from privet.core.match import Match
from privet.core.record import Record
from privet.storage.library import saved_paths
from privet.storage.results import Result, Seat, unaided


class PlayerLine(NamedTuple):
    who: str
    game: str
    played: int  # finished with no help and no handicap; the games counted below are not among them
    won: int
    assisted: int
    stopped: int
    uneven: int = 0  # somebody had a handicap
    won_uneven: int = 0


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
    bests: dict[str, Best] = {}
    # Oldest first: a best score belongs to whoever reached it first.
    latest = sorted(results, key=lambda result: result.date, reverse=True)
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
        if (category := result.category) and (
            category.key not in bests or result.score > bests[category.key].score
        ):
            bests[category.key] = Best(category.words, result.score, seats[0][0], result.date)
    kinds = "played", "won played", "assisted", "stopped", "uneven", "won uneven"
    lines = [PlayerLine(*key, *(count[kind] for kind in kinds)) for key, count in counts.items()]
    lines.sort(key=lambda line: (line.game, -line.played, line.who))
    pairs = [
        HeadToHead(game, uneven, (one, other), (wins[one], wins[other]))
        for (game, uneven, one, other), wins in duels.items()
    ]
    pairs.sort(key=lambda duel: (duel.uneven, -sum(duel.wins), duel.pair))
    return Statistics(people, lines, pairs, sorted(bests.values()))


def best_score(game: Game[S], category: ScoreCategory) -> int | None:
    """Return the best saved score in a category. Only games in that category are replayed."""
    scores = []
    for path in saved_paths():
        with suppress(PrivetError):
            if game.name not in (text := read_text(path)):
                continue
            saved = Record.loads(text)
            other = saved.game == game.name and unaided(saved) and game.category(game.start(saved))
            if other and other.key == category.key and (end := Match(game, saved).state).finished:
                scores.append(end.scores[0])
    return max(scores, default=None)
