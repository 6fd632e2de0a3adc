"""An evening of games: the winner makes a new rule, the seats move round, and the wins add up."""

from collections.abc import Mapping, Sequence
from typing import Any

from privet.core.game import State
from privet.core.match import Match
from privet.core.options import reseated
from privet.core.words import counted
from privet.games import deal


def tally(match: Match[State]) -> tuple[int, ...]:
    """Each player's wins this evening, this game included."""
    earlier = match.setup.wins or (0,) * len(match.names)
    return tuple(wins + (seat in match.state.winners) for seat, wins in enumerate(earlier))


def wins_in_words(names: Sequence[str], wins: Sequence[int]) -> str:
    return "  ·  ".join(f"{name}: {counted(count, 'win')}" for name, count in zip(names, wins, strict=True))


def next_game(match: Match[State], new_rules: Mapping[str, Any]) -> Match[State]:
    """Everybody moves on to the next seat, and takes their wins along."""
    old, wins = match.setup, tally(match)
    order = range(-1, len(old.players) - 1)
    rules = reseated(match.game.options, old.rules | dict(new_rules), order)
    if "table_rules" in new_rules:
        rules["table_rules"] = [*old.rules.get("table_rules", ()), *new_rules["table_rules"]]
    following = deal(old.game, old.players[-1:] + old.players[:-1], rules)
    following.mark(wins=wins[-1:] + wins[:-1] if wins[1:] else (), no_undo=old.no_undo, no_hints=old.no_hints)
    return following
