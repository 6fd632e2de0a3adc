"""A card is data: one way to place, then a list of duties. This module reads it from TOML or a record."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from privet.core import checks
from privet.core.errors import Malformed, located
from privet.core.files import check_nesting, find, read_text, shelf, shipped
from privet.core.words import plain
from privet.hexes.board import Board
from privet.hexes.duties import AddCard, Duty, Remove, Replace, Thin, Which
from privet.hexes.grid import Area
from privet.hexes.placing import Flank, Line, Place, Placing

PRINTED = ("seed", "spread", "reach", "flank", "bud", "bloom")
_WHICH = ("rivals", "touching", "room", "shelter")
FARTHEST = 4  # hexes from a source to a new die: more would not fit in the card's picture
_MAY = {
    "place": ("near", "distance", "touching_block", "limit"),
    "line": ("source", "size", "skip", "limit"),
    "flank": ("source", "limit"),
}
_MUST = {"replace": ("becomes", *_WHICH), "remove": _WHICH, "thin": (), "add_card": ()}


@dataclass(frozen=True)
class Card:
    number: int
    name: str
    may: Placing
    must: tuple[Duty, ...]

    @cached_property
    def thinning(self) -> Thin | None:
        return next((duty for duty in self.must if isinstance(duty, Thin)), None)

    @cached_property
    def changes(self) -> tuple[Replace | Remove, ...]:
        """The duties that change the map without asking."""
        return tuple(duty for duty in self.must if isinstance(duty, Replace | Remove))

    def carry_out(self, board: Board, player: int) -> Board:
        """After those duties, if there are blocks enough."""
        for duty in self.changes:
            board = duty.apply(board, player)
        return board

    @cached_property
    def threats(self) -> tuple[Which, ...]:
        """The ways in which this card takes a player's own [6] for want of room or shelter."""
        taking = (duty.which for duty in self.changes if isinstance(duty, Remove) or duty.becomes != 6)
        return tuple(each for each in taking if each.die == 6 and not each.rivals and not each.touching)

    def spares(self, sixes: Area, empty: Area, blocks: Area) -> Area:
        """Those of the [6]s that are safe from this card, with these hexes empty and these blocked."""
        for which in self.threats:
            sixes &= ~which.lacking(sixes, empty, blocks)
        return sixes

    def room_needed(self, six: Area, blocks: Area) -> int | None:
        """The empty neighbours that make a [6] on this hex safe. None if no number would."""
        needs = [which.room for which in self.threats if which.lacking(six, 0, blocks)]
        return None if None in needs else max(filter(None, needs), default=0)

    @property
    def must_text(self) -> str:
        return "; then ".join(duty.text for duty in self.must)


def _step(value: object, kinds: dict[str, tuple[str, ...]]) -> tuple[str, dict[str, Any]]:
    """A step's kind, and its settings with their types checked."""
    entry = checks.mapping(value, "it")
    named = [kind for kind in kinds if kind in entry]
    if len(named) != 1:
        raise Malformed(f"a step names exactly one of {', '.join(kinds)}")
    kind = named[0]
    settings: dict[str, Any] = {}
    for key, setting in checks.mapping(entry, kind, (kind, *kinds[kind])).items():
        if key in ("rivals", "touching_block", "add_card"):
            settings[key] = checks.flag(setting, key)
        elif key == "becomes" and setting == "block":
            settings[key] = 0
        else:
            settings["die" if key == kind else key] = checks.whole(setting, key, 1, 6)
    for needed in ("source", "becomes"):
        if needed in kinds[kind] and needed not in settings:
            raise Malformed(f"{kind} needs {needed}")
    return kind, settings


def _read_placing(value: object) -> Placing:
    kind, settings = _step(value, _MAY)
    if settings.get("near") and settings.get("touching_block"):
        raise Malformed("place takes near or touching_block, not both")
    may: Placing = {"place": Place, "line": Line, "flank": Flank}[kind](**settings)
    if may.span > FARTHEST:
        raise Malformed(f"a die can land at most {FARTHEST} hexes away, but this {kind} reaches {may.span}")
    return may


def _read_duty(value: object) -> Duty:
    kind, settings = _step(value, _MUST)
    if kind == "replace":
        return Replace(becomes=settings.pop("becomes"), which=Which(**settings))
    if kind == "remove":
        return Remove(Which(**settings))
    if kind == "add_card" and not settings[kind]:
        raise Malformed("add_card can only be true; leave the step out")
    return Thin(**settings) if kind == "thin" else AddCard()


def read_card(value: object) -> Card:
    entry = checks.mapping(value, "a card", ("number", "name", "may", "must"))
    number = checks.whole(entry.get("number"), "number", 1, 6)
    name = plain(checks.text(entry.get("name"), "name", 40))
    if not name:
        raise Malformed("name must not be empty")
    with located("may"):
        may = _read_placing(entry.get("may"))
    must = []
    for at, step in enumerate(checks.sequence(entry.get("must"), "must", 1, 4), 1):
        with located(f"must, step {at}"):
            must.append(_read_duty(step))
    if any(isinstance(duty, Thin) for duty in must[:-1]):
        raise Malformed("must: thin can only be the last step")
    if (number == 1) != (AddCard() in must):
        raise Malformed("must: card 1, and no other, needs the step add_card, or the deck would never grow")
    if number == 2 and not any(isinstance(duty, Replace) and not duty.becomes for duty in must):
        raise Malformed("must: card 2 needs a step that makes blocks, or the game would never end")
    return Card(number, name, may, tuple(must))


def parse_card(text: str) -> dict[str, Any]:
    """A card's file, checked, as the record stores it."""
    check_nesting(text)
    try:
        entry = tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))  # as pasted from a web page
    except (ValueError, RecursionError) as error:
        raise Malformed(f"is not TOML: {error}") from None
    read_card(entry)
    return entry


def card_files() -> dict[str, Path]:
    return shelf("cards", ".toml")


def load_card(name: str) -> dict[str, Any]:
    path = find(name, card_files(), "card")
    with located(path):
        return parse_card(read_text(path))


def readable_cards() -> dict[str, dict[str, Any]]:
    """Every card on the shelf that can be read. A faulty one is reported only to whoever asks for it."""
    found = {}
    for name in sorted(card_files()):
        with suppress(Malformed):
            found[name] = load_card(name)
    return found


@cache
def printed_cards() -> tuple[Card, ...]:
    """Always ours, whatever is in the player's folder: a record that names no cards means these."""
    folder = shipped("assets") / "cards"
    return tuple(read_card(parse_card(read_text(folder / f"{name}.toml"))) for name in PRINTED)
