"""Reading a move, and saying why a placement is not legal."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from privet.core.errors import Malformed
from privet.games.hexes.cards.actions import AXES, Action, Place, Placement, number_word
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import DIRECTIONS, Hex
from privet.i18n.formatting import listed, quoted
from privet.i18n.language import tr

_HEX = r"(?P<q>-?[0-9]{1,4}),(?P<r>-?[0-9]{1,4})"
_FORMS = {
    "card": (r"card (?P<number>[1-6])", "card 1-6"),
    "choose": (r"choose (?P<number>[1-6])", "choose 1-6"),
    "place": (rf"place {_HEX}", "place q,r"),
    "line": (
        rf"line {_HEX} (?P<direction>{'|'.join(DIRECTIONS)})",
        "line q,r e/ne/nw/w/sw/se",
    ),
    "flank": (rf"flank {_HEX} (?P<direction>{'|'.join(AXES)})", "flank q,r e/ne/nw"),
    "remove": (rf"remove {_HEX}", "remove q,r"),
    "done": ("done", "done"),
    "stop": ("stop", "stop"),
}


class Move(NamedTuple):
    verb: str
    at: Hex
    direction: str
    number: int


@lru_cache(maxsize=4096)
def read_move(text: str) -> Move:
    verb = text.partition(" ")[0]
    if verb not in _FORMS:
        raise Malformed(
            tr("{typed} is not a move; write {form}", typed=quoted(text), form=listed(_FORMS, "or"))
        )
    pattern, form = _FORMS[verb]
    if not (found := re.fullmatch(pattern, text)):
        raise Malformed(tr("{typed} is not a move; write {form}", typed=quoted(text), form=form))
    parts = found.groupdict()
    at = Hex(int(parts.get("q", 0)), int(parts.get("r", 0)))
    return Move(verb, at, parts.get("direction", ""), int(parts.get("number", 0)))


def why_not_placed(may: Action, board: Board, player: int, placed: Sequence[Placement], command: Move) -> str:
    """The reason to give for a placement that the card has already refused."""
    at = command.at.area
    if command.verb != may.verb:
        return tr("this card lets you {action}", action=may.text)
    if not at & board.land:
        return tr("{hex} is not on the map", hex=command.at)
    if len(placed) == may.limit:
        return tr("this card allows only {count}", count=number_word(len(placed)))
    if board.supply(player) < may.size:
        return tr("you do not have enough dice left")
    if isinstance(may, Place):
        if not at & board.empty:
            return tr("that hex is not empty")
        return tr("a [{die}] must go {where}", die=may.die, where=may.where)
    if not at & board.dice[player][may.source]:
        return tr("you must start from one of your [{die}]s", die=may.source)
    if any(at == each.anchor for each in placed):
        return tr("you have already used that [{die}] on this card", die=may.source)
    return tr("there are not enough empty hexes there")
