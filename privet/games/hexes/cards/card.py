"""A card is data: one way to place, then a list of duties. This module reads it from TOML or a record."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from pathlib import Path
from typing import Any

from privet.core import checks, limits
from privet.core.errors import Malformed, located
from privet.core.files import find, read_text, shelf, shipped
from privet.games.hexes.cards.actions import Place, Placing
from privet.games.hexes.cards.effects import AddCard, Duty, MapDuty, Remove, Replace, Thin, Wander
from privet.games.hexes.cards.schema import MAY, MUST, read_step
from privet.games.hexes.cards.selectors import Which
from privet.games.hexes.cards.toml_file import line_of, read_toml
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Area
from privet.i18n.formatting import plain
from privet.i18n.language import tr

PRINTED = ("seed", "spread", "reach", "flank", "bud", "bloom")
# A seed must deal the cards that it always has, so those shipped later are never drawn.
_BY_NAME_ONLY = ("tumbleweed", "root", "graft", "samphire", "nettle")
FARTHEST = 4  # hexes from a source to a new die: more would not fit in the card's picture
MOST_DUTIES = 4
NAME_LETTERS = 40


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
    def changes(self) -> tuple[MapDuty, ...]:
        """The duties that change the map without asking."""
        return tuple(duty for duty in self.must if isinstance(duty, MapDuty))

    def carry_out(self, board: Board, player: int) -> Board:
        """After those duties, if there are blocks enough."""
        for duty in self.changes:
            board = duty.apply(board, player)
        return board

    def journeys(self, board: Board, player: int) -> dict[Area, Area]:
        """Where each die that those duties move comes to rest."""
        starts: dict[Area, Area] = {}  # by where the die is now
        for duty in self.changes if any(isinstance(each, Wander) for each in self.changes) else ():
            if isinstance(duty, Wander):
                board, steps = duty.walked(board, player)
                starts |= {end: starts.pop(start, start) for start, end in steps.items()}
            else:
                board = duty.apply(board, player)
                starts = {end: start for end, start in starts.items() if not end & board.empty}
        return {start: end for end, start in starts.items() if start != end}

    @cached_property
    def threats(self) -> tuple[Which, ...]:
        """The ways in which this card takes a player's own [6] for want of room or shelter."""
        taking = (
            duty.which
            for duty in self.changes
            if isinstance(duty, Remove) or (isinstance(duty, Replace) and duty.becomes != 6)
        )
        return tuple(each for each in taking if each.die == 6 and each.by_room_alone)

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
        texts = (duty.text for duty in self.must)
        return reduce(lambda first, second: tr("{first}; then {second}", first=first, second=second), texts)


def _read_placing(value: object) -> Placing:
    may = read_step(value, MAY)
    if isinstance(may, Place) and may.near and may.touching_block:
        raise Malformed("place takes near or touching_block, not both")
    if may.span > FARTHEST:
        raise Malformed(
            f"a die can land at most {FARTHEST} hexes away, but this {may.verb} reaches {may.span}"
        )
    return may


def read_card(value: object) -> Card:
    entry = checks.mapping(value, "a card", ("number", "name", "may", "must"))
    number = checks.whole(entry.get("number"), "number", 1, 6)
    name = plain(checks.text(entry.get("name"), "name", NAME_LETTERS))
    if not name:
        raise Malformed("name must not be empty")
    with located("may"):
        may = _read_placing(entry.get("may"))
    must = []
    for at, step in enumerate(checks.sequence(entry.get("must"), "must", 1, MOST_DUTIES), 1):
        with located(f"must, step {at}"):
            must.append(read_step(step, MUST))
    if any(isinstance(duty, Thin) for duty in must[:-1]):
        raise Malformed("must: thin can only be the last step")
    if (number == 1) != (AddCard() in must):
        raise Malformed("must: card 1, and no other, needs the step add_card, or the deck would never grow")
    if number == 2 and not any(isinstance(duty, Replace) and not duty.becomes for duty in must):
        raise Malformed("must: card 2 needs a step that makes blocks, or the game would never end")
    return Card(number, name, may, tuple(must))


def parse_card(text: str) -> dict[str, Any]:
    """A card's file, checked, as the record stores it."""
    entry = read_toml(text)
    try:
        read_card(entry)
    except Malformed as error:
        line = line_of(text, str(error))
        raise (Malformed(f"line {line}: {error}") if line else error) from None
    return entry


def card_files() -> dict[str, Path]:
    return shelf("cards", ".toml")


def load_card(name: str) -> dict[str, Any]:
    path = find(name, card_files(), "card")
    with located(path):
        return parse_card(read_text(path, limits.CARD_BYTES))


def readable_cards() -> dict[str, dict[str, Any]]:
    """Every card on the shelf that can be read. A faulty one is reported only to whoever asks for it."""
    found = {}
    for name in sorted(card_files()):
        with suppress(Malformed):
            found[name] = load_card(name)
    return found


def cards_by_chance() -> list[dict[str, Any]]:
    files, later = card_files(), [shipped("assets") / "cards" / f"{name}.toml" for name in _BY_NAME_ONLY]
    return [card for name, card in readable_cards().items() if files[name] not in later]


@cache
def printed_cards() -> tuple[Card, ...]:
    """Always ours, whatever is in the player's folder: a record that names no cards means these."""
    folder = shipped("assets") / "cards"
    return tuple(read_card(parse_card(read_text(folder / f"{name}.toml"))) for name in PRINTED)
