"""Reading the moves of Invasive Species."""

import re
from typing import NamedTuple

from privet.core.errors import Malformed
from privet.games.hexes.cards.actions import AXES
from privet.games.hexes.rules.grid import DIRECTIONS, Hex
from privet.i18n.formatting import quoted
from privet.i18n.language import N_, tr

_HEX = r"(?P<q>-?[0-9]{1,4}),(?P<r>-?[0-9]{1,4})"
_FORMS = {
    "card": (r"card (?P<number>[1-6])", N_("card 1 to card 6")),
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
