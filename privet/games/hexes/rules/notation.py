"""Reading a move, and saying why a placement is not legal."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from privet.core.errors import Malformed
from privet.games.hexes.cards.actions import AXES, Action, Line, Place, Placement, number_word
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import DIRECTIONS, Hex
from privet.i18n.formatting import quoted
from privet.i18n.language import N_, tr, trn

_HEX = r"(?P<q>-?[0-9]{1,4}),(?P<r>-?[0-9]{1,4})"
_FORMS = {
    "card": (r"card (?P<number>[1-6])", N_("card 1 to card 6")),
    "choose": (r"choose (?P<number>[1-6])", N_("choose 1 to choose 6")),
    "place": (rf"place {_HEX}", "place q,r"),
    "line": (
        rf"line {_HEX} (?P<direction>{'|'.join(DIRECTIONS)})",
        N_("line q,r and e, ne, nw, w, sw or se"),
    ),
    "flank": (rf"flank {_HEX} (?P<direction>{'|'.join(AXES)})", N_("flank q,r and e, ne or nw")),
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
        verbs = ", ".join(_FORMS)
        raise Malformed(tr("{typed} is not a move; write one of {verbs}", typed=quoted(text), verbs=verbs))
    pattern, form = _FORMS[verb]
    if not (found := re.fullmatch(pattern, text)):
        raise Malformed(tr("{typed} is not a move; write {form}", typed=quoted(text), form=tr(form)))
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
