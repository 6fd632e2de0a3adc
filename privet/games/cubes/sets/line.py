"""What one line of a list of cubes says, however its cells are separated and its faces spelt."""

import re
from itertools import pairwise
from typing import NamedTuple

from privet.games.cubes.rules.pieces import COLOURS, DIRECTIONS, Face
from privet.i18n.formatting import quoted

_COLOURS = {word: at for at, name in enumerate(COLOURS) for word in (name, name[0], name[:3])}
_COLOURS |= dict.fromkeys(("violet", "lilac", "mauve"), COLOURS.index("purple"))
_ALSO = ("up upper", "down under underside base", "front", "left", "back rear", "right")
_SIDES = {word: at for at, name in enumerate(DIRECTIONS) for word in (name, *_ALSO[at].split())}
_INITIALS = ("tbswne", "udflbr", "udswne")  # of the six sides, in the record's order
_LABELS = ("cube", "no", "nr", "box", "row", "die")  # words that come before a cube's number
_WILD = ("wild", "joker", "star", "*", "★")
_WORD = re.compile(r"([0-9]+)(?:\.0+\b)?|[^\W\d_]+|[*★?]")
_SEPARATOR = re.compile(r"[,;\t|]")
_GLUED, _SPACED, _NEXT_CELL = range(3)


class Word(NamedTuple):
    text: str
    cell: int
    gap: int  # from the word before

    @property
    def digit(self) -> bool:
        return len(self.text) == 1 and self.text.isdecimal()


class Pair(NamedTuple):
    at: int  # its first word
    face: Face
    gap: int


class SetLine:
    def __init__(self, text: str) -> None:
        self.words: list[Word] = []
        cells = _SEPARATOR.split(text)
        for cell, content in enumerate(cells):
            end = None
            for found in _WORD.finditer(content):
                gap = _NEXT_CELL if end is None else _GLUED if found.start() == end else _SPACED
                self.words.append(Word(found[1] or found[0], cell, gap))
                end = found.end()
        self.texts = [word.text for word in self.words]
        self.cells: list[list[str]] = [[] for _ in cells]
        for word in self.words:
            self.cells[word.cell].append(word.text)
        # Where only spaces separate, each word stands in a column of its own.
        self.columns = self.cells if len(cells) > 1 else [[word] for word in self.texts]

    @property
    def sides(self) -> list[int]:
        """The sides that it names, in order."""
        letters = [word for word in self.texts if len(word) == 1 and word.isalpha()]
        for initials in _INITIALS:
            if sorted(letters) == sorted(initials):
                return [initials.index(letter) for letter in letters]
        return list(dict.fromkeys(_SIDES[word] for word in self.texts if word in _SIDES))

    @property
    def colour_columns(self) -> dict[int, int]:
        """If it heads a column of digits for each colour: the colour of each such column."""
        named = {
            at: _COLOURS[cell[0]] for at, cell in enumerate(self.columns) if cell and cell[0] in _COLOURS
        }
        heading = sorted(named.values()) == list(range(6)) and not any(map(str.isdecimal, self.texts))
        return named if heading else {}

    def under(self, colours: dict[int, int]) -> list[Face]:
        cells = {at: "".join(cell) for at, cell in enumerate(self.columns) if at in colours}
        return [Face(colours[at], int(cell)) for at, cell in cells.items() if re.fullmatch("[0-9]", cell)]

    def pairs(self, digit_first: bool) -> list[Pair]:
        found = []
        for at, (one, other) in enumerate(pairwise(self.words)):
            digit, colour = (one, other) if digit_first else (other, one)
            if digit.digit and colour.text in _COLOURS:
                found.append(Pair(at, Face(_COLOURS[colour.text], int(digit.text)), other.gap))
        return found

    def faces(self, digit_first: bool) -> list[Face]:
        """Its faces. Six that the cells set apart win over any that a note mentions."""
        either = sorted(self.pairs(False) + self.pairs(True))
        alone = [each for each in either if each.gap < _NEXT_CELL and len(self._cell_of(each)) == 2]
        pairs = self.pairs(digit_first)
        together = [each for each in pairs if len(self._cell_of(each)) >= 12]
        glued = [each for each in pairs if each.gap == _GLUED]
        for chosen in (alone, pairs, together, glued):
            if len(chosen) == 6 and (chosen is alone or not self._interrupted(chosen, digit_first)):
                return [each.face for each in chosen]
        return [each.face for each in (pairs[:5] if len(pairs) == 6 else pairs)]

    def _cell_of(self, pair: Pair) -> list[str]:
        return self.cells[self.words[pair.at].cell]

    def _interrupted(self, pairs: list[Pair], digit_first: bool) -> bool:
        """Whether a misspelt face stands among these, so that the last may belong to a note."""
        return any(pairs[0].at < at < pairs[-1].at for at in self.attempts(digit_first))

    def attempts(self, digit_first: bool) -> dict[int, tuple[str, str]]:
        """By their place, the word and the number of whatever is shaped like a face and is none."""
        found = {}
        taken = {each.at + step for each in self.pairs(digit_first) for step in (0, 1)}
        for at, (one, other) in enumerate(pairwise(self.texts)):
            number, word = (one, other) if digit_first else (other, one)
            if number.isdecimal() and not word.isdecimal() and not {at, at + 1} & taken:
                found[at] = word, number
        return found

    def glimpse(self, digit_first: bool) -> list[Face | None]:
        """Of a faulty line: its faces in their places, if those are beyond doubt."""
        found: dict[int, Face | None] = {each.at: each.face for each in self.pairs(digit_first)}
        found |= {at: None for at, (word, _) in self.attempts(digit_first).items() if word not in _LABELS}
        return [found[at] for at in sorted(found)] if len(found) == 6 else [None] * 6

    def fault(self, faces: int, digit_first: bool) -> str:
        """Why these are not the six faces of a cube."""
        if faces < 6 and self.wild:
            return "a wild face cannot be played; write any colour and digit in its place"
        pairs, attempts = self.pairs(digit_first), self.attempts(digit_first)
        start = pairs[0].at if pairs else 0
        # What stands before the first face may be a label, such as "cube 1", so it is blamed last.
        for at in sorted(attempts, key=lambda at: (at < start, abs(at - start))) if faces < 6 else ():
            word, number = attempts[at]
            if word in _COLOURS or len(word) == 1:
                return f"{quoted(word + number)} is not a face; write a colour (r, o, y, g, b, p) and a digit"
            if len(number) == 1 and word not in _LABELS:
                return f"{quoted(word)} is not a colour; the colours are {', '.join(COLOURS)}"
        used = {self.words[each.at + step].cell for each in pairs for step in (0, 1)}
        for at in range(min(used, default=0), max(used, default=0)) if faces < 6 else ():
            if self.cells[at] and at not in used:
                return f"{quoted(' '.join(self.cells[at]))} is not a face; write a colour and a digit"
        return f"a cube has 6 faces, but this has {faces}"

    @property
    def wild(self) -> int:
        return sum(word in _WILD for word in self.texts)
