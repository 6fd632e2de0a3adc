"""Finds a one-sided run of games between the same players, and offers a handicap to even it out."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from privet.core.game import State
from privet.core.match import Match
from privet.core.options import TEAMS, with_seat_value
from privet.i18n.language import trn
from privet.storage.results import Result, Seat, seats_of

_WINS_IN_A_ROW = 3  # that bring an offer
_RECENT_GAMES = 8  # from which the size of the handicap is worked out


class HandicapOffer(NamedTuple):
    rule: str
    values: list[int]  # for every seat
    text: str


def _identity(match: Match[State], seat: Seat) -> str:
    """Players without a name of their own are known by their emblem, which follows them to another seat."""
    unnamed = seat.bot or seat.name in match.game.default_names(len(match.setup.players))
    return f"{seat.bot} {seat.emblem}" if unnamed else seat.who


def _games_together(match: Match[State], results: Iterable[Result]) -> list[tuple[Seat, ...]]:
    """Return the finished games of exactly these players, wherever they sat."""
    who, table = partial(_identity, match), seats_of(match.setup)
    games = (each.seats for each in results if each.game == match.game.name and not each.stopped)
    return [game for game in games if len(game) == len(table) and set(map(who, game)) == set(map(who, table))]


def wins_together(match: Match[State], results: Iterable[Result]) -> list[int]:
    """Return each seat's wins against these same players, without a handicap or a hint."""
    even = (game for game in _games_together(match, results) if not any(seat.handicap for seat in game))
    wins = Counter(_identity(match, seat) for game in even for seat in game if seat.won and not seat.helped)
    return [wins[_identity(match, seat)] for seat in seats_of(match.setup)]


def handicap_offer(match: Match[State], results: Iterable[Result]) -> HandicapOffer | None:
    """Suggest a change, if one side keeps winning with the handicaps that these players have now."""
    who, seats, games = partial(_identity, match), seats_of(match.setup), _games_together(match, results)
    now = {who(seat): seat.handicap for seat in seats}
    same_terms = takewhile(lambda game: all(now[who(seat)] == seat.handicap for seat in game), games)
    winners = [{who(seat) for seat in game if seat.won} for game in same_terms]
    run = len(list(takewhile(lambda won: won == winners[0], winners)))
    if not (handicap := match.game.handicap) or run < _WINS_IN_A_ROW or winners[0] == now.keys():
        return None
    wins = [sum(who(seat) in won for won in winners[:_RECENT_GAMES]) for seat in seats]
    leader = next(at for at, seat in enumerate(seats) if who(seat) in winners[0])
    losers = [at for at, seat in enumerate(seats) if who(seat) not in winners[0]]
    weakest = min(losers, key=lambda at: (bool(seats[at].bot), wins[at]))
    # A leader who has a handicap gives some of it back before a rival gets more.
    changed = leader if seats[leader].handicap else weakest
    # Adding one win to each side keeps a few games from giving an extreme share.
    share = (wins[changed] + 1) / (wins[leader] + wins[weakest] + 2)
    value = handicap.suggest(match.states[0], share, seats[changed].handicap)
    if value == seats[changed].handicap:
        return None
    teams = bool(match.setup.rules.get(TEAMS))
    values = with_seat_value([seat.handicap for seat in seats], changed, value, teams)
    name = match.names[leader]
    lead = trn("{name} has won {n} game in a row.", "{name} has won {n} games in a row.", run, name=name)
    return HandicapOffer(handicap.rule, values, f"{lead} {handicap.question(value, match.names[changed])}")
