"""A list of cubes that is being entered or corrected, with a gap wherever a face is not known yet."""

from dataclasses import dataclass, field
from typing import Self

from privet.core.errors import Malformed
from privet.core.rng import Rng
from privet.games.cubes.rules.pieces import DIRECTIONS, FACES, Face
from privet.games.cubes.rules.stack import CUBES, standard_set
from privet.games.cubes.sets.table import Mistake, read_table

PER_CUBE = len(DIRECTIONS)  # faces
_HEADER, _GAP = ",".join(DIRECTIONS), "?"
_BLANK: tuple[Face | None, ...] = (None,) * CUBES * PER_CUBE


@dataclass
class SetDraft:
    faces: list[Face | None] = field(default_factory=lambda: list(_BLANK))  # cube after cube
    lines: list[int] = field(default_factory=list)  # of each cube, in the file that it was read from
    mistakes: list[Mistake] = field(default_factory=list)
    passed_over: list[int] = field(default_factory=list)

    @classmethod
    def read(cls, text: str) -> Self:
        header, *rows = text.split() or [""]
        cells = ",".join(rows).split(",")
        if header == _HEADER and len(cells) == CUBES * PER_CUBE and {*cells} <= {*FACES, _GAP}:
            return cls([FACES.get(cell) for cell in cells])
        table = read_table(text)
        if not any(map(any, table.cubes)):
            raise Malformed(table.mistakes[0].message if table.mistakes else "holds no cubes")
        faces = [face for cube in table.cubes for face in cube] + list(_BLANK)
        return cls(faces[: CUBES * PER_CUBE], table.lines, table.mistakes, table.passed_over)

    def cube(self, at: int) -> list[Face | None]:
        return self.faces[at * PER_CUBE : (at + 1) * PER_CUBE]

    @property
    def whole(self) -> int:
        return sum(all(self.cube(at)) for at in range(CUBES))

    def next_gap(self, after: int = -1) -> int | None:
        order = [*range(after + 1, len(self.faces)), *range(after + 1)]
        return next((at for at in order if not self.faces[at]), None)

    def fill_up(self) -> None:
        """Fill each gap with a colour that its cube lacks, and that colour's digit from a standard set."""
        for at, made in enumerate(standard_set(Rng("fill up"))):
            cube = self.cube(at)
            spare = (face for face in made if face.colour not in {each.colour for each in cube if each})
            self.faces[at * PER_CUBE : (at + 1) * PER_CUBE] = [face or next(spare) for face in cube]

    def text(self) -> str:
        rows = (",".join(face.code if face else _GAP for face in self.cube(at)) for at in range(CUBES))
        return "\n".join([_HEADER, *rows, ""])
