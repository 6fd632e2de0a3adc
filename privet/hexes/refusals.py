"""Why a placement is not among the legal ones. Only the wording lives here; the card has decided."""

from collections.abc import Sequence

from privet.hexes.board import Board
from privet.hexes.notation import Move
from privet.hexes.placing import NUMBER_WORDS, Place, Placement, Placing


def why_not_placed(may: Placing, board: Board, player: int, placed: Sequence[Placement], wish: Move) -> str:
    at = wish.at.area
    if wish.verb != may.verb:
        return f"this card lets you {may.text}"
    if not at & board.land:
        return f"{wish.at} is not on the map"
    if len(placed) == may.limit:
        return f"this card allows only {NUMBER_WORDS[len(placed)]}"
    if (supply := board.supply(player)) < may.size:
        return (
            f"that needs {NUMBER_WORDS[may.size]} dice, and you have {supply}"
            if supply
            else "you have no dice left"
        )
    if isinstance(may, Place):
        if not at & board.empty:
            return "that hex is taken"
        return f"a [{may.die}] must go {may.where}"
    if not at & board.dice[player][may.source]:
        return f"a {may.verb} needs one of your [{may.source}]s"
    if any(at == each.anchor for each in placed):
        return f"that [{may.source}] has had its {may.verb} on this card"
    return f"a {may.verb} needs {NUMBER_WORDS[may.size]} empty hex{'es' * (may.size > 1)} on the map"
