"""Games in a row between the same players: the wins add up, and a one-sided run brings a handicap."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from privet.core.game import State
from privet.core.match import Match
from privet.core.options import TABLE_RULES, TEAMS, reseated, with_seat_value
from privet.core.people import assign_colours
from privet.games import deal
from privet.i18n.language import trn
from privet.storage.results import Result, Seat, seats_of

_WINS_IN_A_ROW = 3  # that bring an offer
_RECENT_GAMES = 8  # from which the size of the handicap is worked out


def wins_so_far(match: Match[State]) -> tuple[int, ...]:
    """Return each player's wins in the series, including this game."""
    earlier = match.setup.wins or (0,) * len(match.names)
    return tuple(wins + (seat in match.state.winners) for seat, wins in enumerate(earlier))


def next_game(match: Match[State], new_rules: Mapping[str, Any]) -> Match[State]:
    """Deal the series' next game, with each player moved on by one seat.

    Players keep their wins, colour and handicap. A default name, such as South, stays with its seat.
    """
    old, wins = match.setup, wins_so_far(match)
    order = range(-1, len(old.players) - 1)
    rules = reseated(match.game.options, match.game.chosen_rules(old) | dict(new_rules), order)
    match.game.set_handicaps(rules, match.game.handicaps(rules, len(order)))  # drops a rule of all zeros
    if TABLE_RULES in new_rules:
        rules[TABLE_RULES] = [*old.rules.get(TABLE_RULES, ()), *new_rules[TABLE_RULES]]
    players, defaults = assign_colours(old.players), match.game.default_names(len(old.players))
    moved = [
        replace(players[seat], name=default) if players[seat].name in defaults else players[seat]
        for seat, default in zip(order, defaults, strict=True)
    ]
    following = deal(old.game, moved, rules)
    following.mark(wins=wins[-1:] + wins[:-1] if wins[1:] else (), no_undo=old.no_undo, no_hints=old.no_hints)
    return following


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
