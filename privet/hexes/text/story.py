"""Every change to the map, told once, with its cause and its owner. "[n]" is a die that shows n."""

from collections.abc import Sequence
from itertools import pairwise

from privet.core.game import Names
from privet.core.words import listed, sentence
from privet.hexes import changes
from privet.hexes.board import Piece
from privet.hexes.changes import CARD, PLACING, THINNING, Change
from privet.hexes.grid import hexes
from privet.hexes.rules import State
from privet.hexes.text.words import dice, kind

_HAZARDS = {"rivalry": "Rivalry removed {old}.", "blight": "Blight removed {old}."}
# By cause, and by whether a piece stood there before and stands there after.
_TOLD = {
    (PLACING, False, True): "{name} put {new} on {spots}.",
    (PLACING, True, False): "{name} took {old} off {spots}.",
    (PLACING, True, True): "{name} turned {old} on {spots} into {new}.",
    (THINNING, True, False): "{name} thinned out {old} on {spots}.",
    (CARD, False, True): "Card {card} put {new} on {spots}.",
    (CARD, True, False): "Card {card} removed {old}.",
    (CARD, True, True): "Card {card} turned {old} into {new}.",
}
_BRIEF = {
    (PLACING, False, True): "{name} placed {new}.",
    (THINNING, True, False): "{name} thinned out {old}.",
}
_COMING = {
    (False, True): "{new} will appear.",
    (True, False): "{old} will go.",
    (True, True): "{old} will turn into {new}.",
}


def _pieces(change: Change, names: Names, understood: int | None) -> dict[str, str]:
    """The pieces before and after. At a table a die's owner is named, unless the sentence says so already."""

    count, old, new = change.area.bit_count(), change.old, change.new

    def owned(some: str, piece: Piece, known: int | None) -> str:
        named = piece.number and len(names) > 1 and piece.owner != known
        return f"{some} of {names[piece.owner]}" if named else some

    told = {"old": owned(dice(count, old.number), old, understood)} if old else {}
    if new:
        some = kind(new.number) if old and count > 1 else dice(count, new.number)
        told["new"] = owned(some, new, old.owner if old and old.number else understood)
    return told


def tell(change: Change, state: State, names: Names, brief: bool = False) -> str:
    """A change that was made on this position's card and turn. In brief, no hex is named."""
    assert state.card
    key = change.cause, bool(change.old), bool(change.new)
    template = _HAZARDS.get(change.cause) or (brief and _BRIEF.get(key)) or _TOLD[key]
    return template.format(
        name=names[state.turn],
        card=state.card.number,
        spots=listed(hexes(change.area)),
        **_pieces(change, names, state.turn if change.cause in (PLACING, THINNING) else None),
    )


def foretell(change: Change, state: State, names: Names) -> str:
    """A change that is about to come, as the player to move is told."""
    return sentence(_COMING[bool(change.old), bool(change.new)].format(**_pieces(change, names, state.turn)))


def news(before: State, after: State) -> list[str]:
    """What a move brought about off the map."""
    told = [f"Card {after.in_play} joins the game."] if after.in_play > before.in_play else []
    return told + ["There are not enough blocks."] * (len(after.short) > len(before.short))


def narrate(before: State, move: str, after: State, names: Names) -> str:
    if not before.card:
        return f"Card {after.card.number}, {after.card.name}." if after.card else "The game was stopped."
    told = [tell(change, before, names) for change in changes.of_move(before, after)] + news(before, after)
    if move != "done":
        return " ".join(told)
    return " ".join([f"{names[before.turn]} is done.", *(told or ["Nothing changed."] * (not before.placed))])


def recent(states: Sequence[State], names: Names, most: int) -> list[tuple[str, bool]]:
    """The last finished turns in brief, latest first, and whether a [6] was lost in each.

    A turn with no choice and no change is left out.
    """
    turns: list[tuple[str, bool]] = []
    end = None
    for at in reversed(range(len(states) - 1)):
        state, after = states[at], states[at + 1]
        if end is None and state.card and not (after.placed or after.thinning):
            end = at + 1
        if end is not None and state.card and not (state.placed or state.thinning):
            turns += _turn(states[at : end + 1], names)
            end = None
        if len(turns) == most:
            break
    return turns


def _turn(states: Sequence[State], names: Names) -> list[tuple[str, bool]]:
    start, found = states[0], list[Change]()
    assert start.card
    for before, after in pairwise(states):
        for change in changes.of_move(before, after):
            if found and found[-1][:3] == change[:3] and not found[-1].area & change.area:
                change = change._replace(area=found.pop().area | change.area)
            found.append(change)
    told = [tell(change, start, names, brief=True) for change in found] + news(start, states[-1])
    if not told and start.placements():
        told = [f"{names[start.turn]} passed on card {start.card.number}."]
    loss = any(change.old and change.old.number == 6 for change in found)
    return [(" ".join(told), loss)] if told else []
