"""Changing a card one part at a time. An `Entry` is a card's parsed TOML, and is never changed in place."""

from collections.abc import Mapping
from typing import Any

from privet.core.errors import Malformed
from privet.games.hexes.cards.card import read_card
from privet.games.hexes.cards.schema import MAY, MUST, StepEntry, StepKind, Value, kind_of

Entry = dict[str, Any]


def steps_of(entry: Entry) -> list[StepEntry]:
    """The card's action as step 0, followed by its effects."""
    return [entry["may"], *entry["must"]]


def kinds_at(at: int) -> Mapping[str, StepKind[object]]:
    return MUST if at else MAY


def with_steps(entry: Entry, steps: list[StepEntry]) -> Entry:
    may, *must = steps
    return entry | {"may": may, "must": sorted(must, key=lambda step: "thin" in step)}


def with_step(entry: Entry, at: int, step: StepEntry | None) -> Entry:
    steps = steps_of(entry)
    steps[at : at + 1] = [step] if step else []
    return with_steps(entry, steps)


def earlier(entry: Entry, at: int) -> Entry:
    steps = steps_of(entry)
    steps[at - 1 : at + 1] = steps[at], steps[at - 1]
    return with_steps(entry, steps)


def with_value(entry: Entry, at: int, key: str, value: Value | None) -> Entry:
    """Set one value of a step. If an optional setting conflicts with it, that setting is dropped."""
    step, kinds = steps_of(entry)[at], kinds_at(at)
    changed = {name: each for name, each in (step | {key: value}).items() if each is not None}
    optional = [each.key for each in kinds[kind_of(step, kinds)].settings if not each.needed]
    for dropped in (None, *(name for name in optional if name != key)):
        if not fault(new := with_step(entry, at, {n: v for n, v in changed.items() if n != dropped})):
            return new
    return with_step(entry, at, changed)


def with_kind(entry: Entry, at: int, key: str) -> Entry:
    """Change the kind of a step, keeping the settings that still apply. Past the last step, add one."""
    steps, kinds, number = steps_of(entry), kinds_at(at), entry["number"]
    old, kind = steps[at] if at < len(steps) else {}, kinds[key]

    def fitting(values: tuple[Value, ...], *preferred: object) -> Value:
        alike = (each for want in preferred for each in values if each == want and type(each) is type(want))
        return next(alike, values[0])

    step = {key: fitting(kind.head.values, old and old[kind_of(old, kinds)], number)}
    for each in kind.settings:
        if each.needed or old.get(each.key):
            step[each.key] = fitting(each.values, old.get(each.key), number - 1)
    return with_step(entry, at, step)


def fault(entry: Entry) -> str | None:
    try:
        read_card(entry)
    except Malformed as error:
        return str(error)
    return None
