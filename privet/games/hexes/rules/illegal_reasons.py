"""Why a placement is not among the legal ones. Only the wording lives here; the card has decided."""

from collections.abc import Sequence

from privet.games.hexes.cards.actions import Action, Line, Place, Placement, number_word
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.notation import Move
from privet.i18n.language import tr, trn


def why_not_placed(may: Action, board: Board, player: int, placed: Sequence[Placement], command: Move) -> str:
    at = command.at.area
    if command.verb != may.verb:
        return tr("this card lets you {action}", action=may.text)
    if not at & board.land:
        return tr("{hex} is not on the map", hex=command.at)
    if len(placed) == may.limit:
        return tr("this card allows only {count}", count=number_word(len(placed)))
    size = number_word(may.size)
    if not (supply := board.supply(player)):
        return tr("you have no dice left")
    if supply < may.size:
        return tr("that needs {count} dice, and you have {supply}", count=size, supply=supply)
    if isinstance(may, Place):
        if not at & board.empty:
            return tr("that hex is taken")
        return tr("a [{die}] must go {where}", die=may.die, where=may.where)
    line, die = isinstance(may, Line), may.source
    if not at & board.dice[player][die]:
        if line:
            return tr("a line needs one of your [{die}]s", die=die)
        return tr("a flank needs one of your [{die}]s", die=die)
    if any(at == each.anchor for each in placed):
        if line:
            return tr("that [{die}] has had its line on this card", die=die)
        return tr("that [{die}] has had its flank on this card", die=die)
    if not line:
        return tr("a flank needs two empty hexes on the map")
    return trn(
        "a line needs {count} empty hex on the map",
        "a line needs {count} empty hexes on the map",
        may.size,
        count=size,
    )
