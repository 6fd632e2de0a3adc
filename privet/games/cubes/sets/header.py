"""The lines of a cube list that say which column holds which side of the cube."""

import re
from collections.abc import Mapping
from itertools import groupby

from privet.core.errors import Malformed
from privet.games.cubes.rules.pieces import DIRECTIONS

Order = tuple[int, ...]  # the side that each of a line's faces lies on
USUAL_ORDER: Order = tuple(range(6))
LABELS = ("cube", "no", "nr", "id", "box", "row", "die")  # words that come before a cube's number
WORD = r"[^\W\d_]+"

# In the order of DIRECTIONS, in English, German, Spanish, French and Russian.
_SIDE_NAMES = (
    "top up upper oben oberseite arriba superior dessus haut верх сверху",
    "bottom down under underside base unten unterseite abajo inferior dessous bas низ снизу",
    "south front süd süden sued vorn vorne vorderseite sur frente delante sud devant avant юг перед спереди",
    "west left westen links oeste izquierda izq ouest gauche запад лево слева",
    "north back rear nord norden hinten rückseite norte detrás detras atrás atras derrière derriere arrière "
    "arriere север зад сзади",
    "east right ost osten rechts este derecha der est droite восток право справа",
)
_SIDES = {name: side for side, names in enumerate(_SIDE_NAMES) for name in names.split()}
# A letter means nothing alone (O is Ost, Oeste or Oben), so one of these sets must give all six sides.
_INITIALS = ("tbswne", "udswne", "udflbr", "--flbr", "ouvlhr", "--swno", "hbsone", "--юзсв")
_LINKS = {"and", "then", "first", "finally"}  # words that join a list
# Titles such as "side 1" or "face a", which say nothing about the order.
_COUNTED = re.compile(r"\d|\b([a-f]|one|two|three|four|five|six|first|second|third|fourth|fifth|sixth)$")
_ADVICE = f"name the columns {', '.join(DIRECTIONS)} in the order that you used, or delete the line"


def columns(line: str) -> list[str]:
    return line.split("\t" if "\t" in line else None)


def sides_in(text: str) -> Order | None:
    """The order in which a text names the sides, if it names each once. "Top up" counts as once."""
    if len(words := re.findall(WORD, text)) < 6:
        return None
    readings = (_SIDES | dict(zip(letters, USUAL_ORDER, strict=True)) for letters in _INITIALS)
    named = ([names[word] for word in words if word in names] for names in (_SIDES, *readings))
    orders = {tuple(side for side, _ in groupby(sides)) for sides in named}
    complete = [order for order in orders if tuple(sorted(order)) == USUAL_ORDER]
    return complete[0] if len(complete) == 1 else None


def order_from(lines: Mapping[int, str], before: Order | None) -> Order | None:
    """The order of sides below a block of lines that hold no cube. `before` is the order above it.

    The lines are given by number, with tabs between their cells. Raises `Malformed` if one of them
    may be a header and is not understood.
    """
    headers = {order: number for number, line in lines.items() if (order := _header(line))}
    if len(headers) > 1:
        first, second, *_ = sorted(headers.values())
        raise Malformed(f"line {second}: this names the sides in another order than line {first}; delete one")
    if headers:
        return next(iter(headers))
    for number, line in lines.items():
        if problem := _header_problem(line, bool(before)):
            raise Malformed(f"line {number}: {problem}; {_ADVICE}")
    return before


def _header(line: str) -> Order | None:
    """The order that a line gives, if it has a cell for each side or lists the sides one after another."""
    titles = (" ".join(cell.split()[:2]) for cell in line.split("\t") if len(_mentioned(cell)) <= 1)
    if order := sides_in(" ".join(titles)):
        return order
    words = re.findall(WORD, line)
    places = [at for at, word in enumerate(words) if word in _SIDES] or [0]
    between = {word for word in words[places[0] : places[-1]] if len(word) > 1} - _SIDES.keys() - _LINKS
    return sides_in(line) if len(between) <= 2 and "to" not in between else None  # not "top to bottom"


def _mentioned(text: str) -> Order:
    return tuple(dict.fromkeys(_SIDES[word] for word in re.findall(WORD, text) if word in _SIDES))


def _header_problem(line: str, has_header: bool) -> str | None:
    """Why a line that is not understood may yet be a header."""
    if len(sides := _mentioned(line)) == 6:
        return None if has_header or sides == USUAL_ORDER else "this may or may not be the order of the sides"
    if re.search(r"# ?\w", line):  # a comment. A "#" alone heads the column of numbers
        line = line.partition("#")[0]
    cells = [cell.split() for cell in columns(line)]
    titles = [" ".join(cell) for cell in cells if 0 < len(cell) <= 2 and cell[0] not in ("#", *LABELS)]
    if len(sides) >= 4 and len(sides) <= len(titles) < 3 * len(sides) and "to" not in line.split():
        lacking = ", ".join(name for side, name in enumerate(DIRECTIONS) if side not in sides)
        return f"this header has no column for {lacking}"
    if len(titles) < 6 or ("\t" not in line and max(map(len, titles)) > 1):
        return None  # a title or a note
    named = {title for title in titles if not _COUNTED.search(title)}
    counted = sum(title not in named for title in titles)
    misplaced = sides and (sides != USUAL_ORDER[: len(sides)] or not _mentioned(titles[0]))
    unknown = counted < 6 and (len(named) >= 6 or sum(len(title) == 1 for title in named) >= 3)
    return "this header's sides are not known" if misplaced or unknown else None
