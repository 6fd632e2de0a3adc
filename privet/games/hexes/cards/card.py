"""A card: one optional action, then a list of compulsory effects. Cards are read from TOML or a record."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from functools import cache, cached_property, reduce
from pathlib import Path
from typing import Any

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import asset_dir, content_files, find, read_text
from privet.games.hexes.cards.actions import Action, Place
from privet.games.hexes.cards.effects import AddCard, Effect, MapEffect, Remove, Replace, Thin, Wander
from privet.games.hexes.cards.schema import MAY, MUST, read_step
from privet.games.hexes.cards.selectors import PieceSelector
from privet.games.hexes.cards.toml_file import line_of, read_toml
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr

PRINTED = ("seed", "spread", "reach", "flank", "bud", "bloom")
# These cards were added later. They are never drawn by chance, so that a seed still deals the same.
_BY_NAME_ONLY = ("tumbleweed", "root", "graft", "samphire", "nettle")
FARTHEST = 4  # hexes from a source to a new die: more would not fit in the card's picture
MAX_EFFECTS = 4


@dataclass(frozen=True)
class Card:
    number: int
    name: str
    may: Action
    must: tuple[Effect, ...]

    @cached_property
    def thinning(self) -> Thin | None:
        return next((effect for effect in self.must if isinstance(effect, Thin)), None)

    @cached_property
    def adds_card(self) -> bool:
        return AddCard() in self.must

    @cached_property
    def changes(self) -> tuple[MapEffect, ...]:
        """The effects that change the map without a choice by the player."""
        return tuple(effect for effect in self.must if isinstance(effect, MapEffect))

    def carry_out(self, board: Board, player: int) -> Board:
        """The board after the `changes`, assuming that there are enough blocks."""
        for effect in self.changes:
            board = effect.apply(board, player)
        return board

    def journeys(self, board: Board, player: int) -> dict[Bitboard, Bitboard]:
        """For each die that the `changes` move, the hex where it starts and the hex where it ends."""
        starts: dict[Bitboard, Bitboard] = {}  # by where the die is now
        for effect in self.changes if any(isinstance(each, Wander) for each in self.changes) else ():
            if isinstance(effect, Wander):
                board, steps = effect.walked(board, player)
                starts |= {end: starts.pop(start, start) for start, end in steps.items()}
            else:
                board = effect.apply(board, player)
                starts = {end: start for end, start in starts.items() if not end & board.empty}
        return {start: end for end, start in starts.items() if start != end}

    @cached_property
    def threats(self) -> tuple[PieceSelector, ...]:
        """The selectors by which this card takes a [6] that has too few empty hexes or blocks beside it."""
        taking = (
            effect.selector
            for effect in self.changes
            if isinstance(effect, Remove) or (isinstance(effect, Replace) and effect.becomes != 6)
        )
        return tuple(each for each in taking if each.die == 6 and each.by_room_alone)

    def survivors(self, sixes: Bitboard, empty: Bitboard, blocks: Bitboard) -> Bitboard:
        """The [6]s that would survive this card, given these empty hexes and blocks."""
        for selector in self.threats:
            sixes &= ~selector.lacking(sixes, empty, blocks)
        return sixes

    def room_needed(self, six: Bitboard, blocks: Bitboard) -> int | None:
        """How many empty neighbours a [6] on this hex needs. None if no number would save it."""
        needs = [selector.room for selector in self.threats if selector.lacking(six, 0, blocks)]
        return None if None in needs else max(filter(None, needs), default=0)

    def as_data(self) -> list[object]:
        """The card as plain data, which is the same however its file was written."""
        steps = ([step.verb, *astuple(step)] for step in (self.may, *self.must))
        return [self.number, self.name, *steps]

    @property
    def must_text(self) -> str:
        return effects_text(self.must)


def effects_text(effects: Sequence[Effect]) -> str:
    """The effects as one phrase, which is empty if there are none."""
    texts = [effect.text for effect in effects] or [""]
    return reduce(lambda first, second: tr("{first}; then {second}", first=first, second=second), texts)


def _read_action(value: object) -> Action:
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
    name = sanitize(checks.text(entry.get("name"), "name", limits.TITLE_LETTERS))
    if not name:
        raise Malformed("name must not be empty")
    with error_context("may"):
        may = _read_action(entry.get("may"))
    must = []
    for at, step in enumerate(checks.sequence(entry.get("must"), "must", 1, MAX_EFFECTS), 1):
        with error_context(f"must, step {at}"):
            must.append(read_step(step, MUST))
    if any(isinstance(effect, Thin) for effect in must[:-1]):
        raise Malformed("must: thin can only be the last step")
    if (number == 1) != (AddCard() in must):
        raise Malformed("must: card 1, and no other, needs the step add_card, or the deck would never grow")
    if number == 2 and not any(isinstance(effect, Replace) and not effect.becomes for effect in must):
        raise Malformed("must: card 2 needs a step that makes blocks, or the game would never end")
    return Card(number, name, may, tuple(must))


def parse_card(text: str) -> dict[str, Any]:
    """Check a card's file, and return the card as a record stores it."""
    entry = read_toml(text)
    try:
        read_card(entry)
    except Malformed as error:
        line = line_of(text, str(error))
        raise (Malformed(f"line {line}: {error}") if line else error) from None
    return entry


def renamed_card(text: str, name: str) -> str:
    """A card's file with another name. Its comments are kept, unless it is too untidy to change in place."""
    import tomli_w

    entry, line = parse_card(text) | {"name": name}, tomli_w.dumps({"name": name}).strip()
    changed = re.sub(r"(?im)^ *name *=.*", lambda _: line, text, count=1)
    with suppress(Malformed):
        if parse_card(changed) == entry:
            return changed
    return tomli_w.dumps(entry)


def card_files() -> dict[str, Path]:
    return content_files("cards", ".toml")


def load_card(name: str) -> dict[str, Any]:
    path = find(name, card_files(), "card")
    with error_context(path):
        return parse_card(read_text(path, limits.CARD_BYTES))


def readable_cards() -> dict[str, dict[str, Any]]:
    """Every card file that can be read, by name. A faulty file is reported only when it is asked for."""
    found = {}
    for name in sorted(card_files()):
        with suppress(Malformed):
            found[name] = load_card(name)
    return found


def cards_by_chance() -> list[dict[str, Any]]:
    files, later = card_files(), [asset_dir("assets") / "cards" / f"{name}.toml" for name in _BY_NAME_ONLY]
    return [card for name, card in readable_cards().items() if files[name] not in later]


@cache
def printed_cards() -> tuple[Card, ...]:
    """The six printed cards. They are never read from the player's folder, since records rely on them."""
    folder = asset_dir("assets") / "cards"
    return tuple(read_card(parse_card(read_text(folder / f"{name}.toml"))) for name in PRINTED)
