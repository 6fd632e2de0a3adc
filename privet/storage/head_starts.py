"""A one-sided run of games, and the head start that would even it out."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from privet.core.game import State
from privet.core.match import Match
from privet.core.options import TEAMS, with_head_start
from privet.i18n.language import tr, trn
from privet.storage.results import Result, Seat, seats_of

RUN = 3  # wins in a row
_LATELY = 8  # games


class HeadStartOffer(NamedTuple):
    head_starts: list[int]  # for every seat
    words: str


def _who(match: Match[State], seat: Seat) -> str:
    """A default name stays with its seat, and there it is the emblem that follows the player."""
    unnamed = seat.bot or seat.name in match.game.default_names(len(match.setup.players))
    return f"{seat.bot} {seat.emblem}" if unnamed else seat.who


def _games_of(match: Match[State], results: Iterable[Result]) -> list[tuple[Seat, ...]]:
    """The finished games of these same players, wherever they sat."""
    who, table = partial(_who, match), seats_of(match.setup)
    games = (each.seats for each in results if each.game == match.game.name and not each.stopped)
    return [game for game in games if len(game) == len(table) and set(map(who, game)) == set(map(who, table))]


def wins_together(match: Match[State], results: Iterable[Result]) -> list[int]:
    """Each seat's wins in those games, if they were on even terms and without a hint."""
    even = (game for game in _games_of(match, results) if not any(seat.head_start for seat in game))
    wins = Counter(_who(match, seat) for game in even for seat in game if seat.won and not seat.helped)
    return [wins[_who(match, seat)] for seat in seats_of(match.setup)]


def head_start_offer(match: Match[State], results: Iterable[Result]) -> HeadStartOffer | None:
    """From their latest games, with the head starts that they have now."""
    who, seats, theirs = partial(_who, match), seats_of(match.setup), _games_of(match, results)
    table = {who(seat): seat.head_start for seat in seats}
    alike = takewhile(lambda game: all(table[who(seat)] == seat.head_start for seat in game), theirs)
    winners = [{who(seat) for seat in game if seat.won} for game in alike]
    run = len(list(takewhile(lambda won: won == winners[0], winners)))
    if not (fair := match.game.fair_head_start) or run < RUN or winners[0] == table.keys():
        return None
    wins = [sum(who(seat) in won for won in winners[:_LATELY]) for seat in seats]
    leader = next(at for at, seat in enumerate(seats) if who(seat) in winners[0])
    losers = [at for at, seat in enumerate(seats) if who(seat) not in winners[0]]
    weakest = min(losers, key=lambda at: (bool(seats[at].bot), wins[at]))
    # Whoever wins with a head start gives some of it back, before a rival is lent more.
    changed = leader if seats[leader].head_start else weakest
    share = (wins[changed] + 1) / (wins[leader] + wins[weakest] + 2)  # a few games prove little
    if (cubes := fair(match.states[0], share, seats[changed].head_start)) == seats[changed].head_start:
        return None
    teams = bool(match.setup.rules.get(TEAMS))
    starts = with_head_start([seat.head_start for seat in seats], changed, cubes, teams)
    lead = trn(
        "{name} has won {n} game in a row.",
        "{name} has won {n} games in a row.",
        run,
        name=match.names[leader],
    )
    question = tr("A head start of {n} for {name}?", n=cubes, name=match.names[changed])
    return HeadStartOffer(starts, f"{lead} {question if cubes else tr('Play without the head start?')}")
