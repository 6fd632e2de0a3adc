"""An evening of games: the winner makes a new rule, the seats move round, and the wins add up."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from privet.core.chance import Chance
from privet.core.errors import Malformed
from privet.core.match import Match
from privet.core.options import Option
from privet.core.record import Record
from privet.core.words import counted
from privet.games import deal, game_called


class Offer(NamedTuple):
    name: str
    option: Option
    conflict: str | None  # why it cannot join the rules in force


def tally(match: Match[Any]) -> tuple[int, ...]:
    """Each player's wins this evening, this game included."""
    earlier = match.setup.wins or (0,) * len(match.names)
    return tuple(wins + (seat in match.state.winners) for seat, wins in enumerate(earlier))


def wins_in_words(names: Sequence[str], wins: Sequence[int]) -> str:
    return "  ·  ".join(f"{name}: {counted(count, 'win')}" for name, count in zip(names, wins, strict=True))


def house_rules(record: Record) -> list[Offer]:
    """The house rules that are not yet in force."""
    return [
        Offer(name, option, _conflict(record, {name: option.usual}))
        for name, option in game_called(record.game).options.items()
        if option.house and (name not in record.rules or option.read(record.rules[name]) == option.default)
    ]


def _conflict(record: Record, rule: dict[str, Any]) -> str | None:
    try:
        game_called(record.game).start(replace(record, rules=record.rules | rule))
    except Malformed as error:
        return str(error)
    return None


def computer_rule(record: Record) -> dict[str, Any]:
    """The rule that a computer adds when it has won."""
    rules = [{offer.name: offer.option.usual} for offer in house_rules(record) if not offer.conflict]
    return Chance(record.seed, "new rule").pick(rules) if rules else {}


def next_game(match: Match[Any], new_rules: Mapping[str, Any]) -> Match[Any]:
    """Everybody moves on to the next seat, and takes their wins along."""
    old, wins = match.setup, tally(match)
    rules = old.rules | dict(new_rules)
    if "table_rules" in new_rules:
        rules["table_rules"] = [*old.rules.get("table_rules", ()), *new_rules["table_rules"]]
    following = deal(old.game, old.players[-1:] + old.players[:-1], rules)
    following.mark(wins=wins[-1:] + wins[:-1] if wins[1:] else (), no_undo=old.no_undo, no_hints=old.no_hints)
    return following
