"""An evening of games: the winner makes a new rule, the seats move round, and the wins add up."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from privet.core.game import State
from privet.core.match import Match
from privet.core.options import TABLE_RULES, reseated
from privet.core.people import assign_colours
from privet.games import deal


def wins_so_far(match: Match[State]) -> tuple[int, ...]:
    """Each player's wins this evening, this game included."""
    earlier = match.setup.wins or (0,) * len(match.names)
    return tuple(wins + (seat in match.state.winners) for seat, wins in enumerate(earlier))


def next_game(match: Match[State], new_rules: Mapping[str, Any]) -> Match[State]:
    """Everybody moves on to the next seat, with their wins, colour and handicap. Default names stay put."""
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
