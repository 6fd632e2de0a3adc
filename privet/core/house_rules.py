"""The house rules that can join a game's rules."""

from dataclasses import replace
from typing import Any, NamedTuple

from privet.core.errors import Malformed
from privet.core.game import Game, S
from privet.core.options import Option
from privet.core.record import Record
from privet.core.rng import Rng
from privet.i18n.formatting import without_keys


class HouseRule(NamedTuple):
    name: str
    option: Option
    conflict: str | None  # why it cannot join the rules in force


def house_rules(game: Game[S], record: Record) -> list[HouseRule]:
    """The house rules that are not yet in force."""
    return [
        HouseRule(name, option, _conflict(game, record, {name: option.usual}))
        for name, option in game.options.items()
        if option.house and (name not in record.rules or option.read(record.rules[name]) == option.default)
    ]


def _conflict(game: Game[S], record: Record, rule: dict[str, Any]) -> str | None:
    try:
        game.start(replace(record, rules=record.rules | rule))
    except Malformed as error:
        return without_keys(str(error))
    return None


def computer_rule(game: Game[S], record: Record) -> dict[str, Any]:
    """The rule that a computer adds when it has won."""
    rules = [{offer.name: offer.option.usual} for offer in house_rules(game, record) if not offer.conflict]
    return Rng(record.seed, "new rule").pick(rules) if rules else {}
