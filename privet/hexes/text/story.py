"""Every change to the map, told once, with its cause and its owner. "[n]" is a die that shows n."""

from privet.core.game import Names
from privet.core.words import listed, sentence
from privet.hexes import changes
from privet.hexes.board import Piece
from privet.hexes.changes import CARD, PLACING, THINNING, Change
from privet.hexes.grid import hexes
from privet.hexes.rules import State
from privet.hexes.text.words import dice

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

    def told(piece: Piece | None, known: int | None) -> str:
        if not piece:
            return ""
        some = dice(change.area.bit_count(), piece.number)
        owned = piece.number and len(names) > 1 and piece.owner != known
        return f"{some} of {names[piece.owner]}" if owned else some

    old = change.old
    return {
        "old": told(old, understood),
        "new": told(change.new, old.owner if old and old.number else understood),
    }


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
