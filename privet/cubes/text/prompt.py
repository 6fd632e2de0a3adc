"""A position of Privet in sentences, for play in the terminal. All of it comes from a view."""

from privet.core.errors import Malformed
from privet.core.game import Names
from privet.core.words import counted, listed, quoted
from privet.cubes import stack
from privet.cubes.foresight import forecast, threats
from privet.cubes.pieces import COLOURS, DIRECTIONS, TOP
from privet.cubes.stack import COLUMN_NAMES, COLUMNS
from privet.cubes.state import View
from privet.cubes.text.remarks import Kind, hidden_faces, remarks, threat
from privet.cubes.text.words import team_name

HELP = """\
Take cubes from the stack, and build rows of one colour in order of their digits.
Columns run from a in the west to f in the east, and from 1 in the south to 6 in the north.
take a1, or just a1: take the top cube of that column.
place red, or just red: choose a row, when a cube fits several.
look a1: every face that shows in that column, and what taking its cube frees. Look alone describes every top.
end: the table agrees to end now, and the closest player wins."""


def question(view: View, names: Names) -> list[str]:
    name = names[view.turn]
    if held := view.held:
        rows = view.rows[view.turn]
        choices = (f"place {COLOURS[row]} (now {counted(rows[row], 'cube')})" for row in held.fits)
        return [f"{name} chooses a row: {listed(choices, 'or')}."]
    columns, side = view.takeable(view.turn), DIRECTIONS[view.side(view.turn)]
    return [
        f"{name} to move, on the {side} side, needs {listed(view.needs(view.turn))}.",
        *(
            f"{team_name(view, rack, names)} is one cube from winning."
            for rack in range(view.racks)
            if view.to_go(rack) == 1
        ),
        *(threat(each, names) for each in threats(view, view.turn)),
        f"{counted(len(columns), 'cube')} can be taken:",
        *(_choice(view, column, names) for column in columns),
    ]


def _choice(view: View, column: int, names: Names) -> str:
    said = remarks(view, forecast(view, column), names)
    grave = (remark.text for remark in said if remark.kind in (Kind.WINS, Kind.HANDS_OVER))
    return " ".join([_top_cube(view, column), *grave])


def _faces(view: View, cell: int) -> str:
    glimpse = view.faces[cell]
    faces = (
        f"{glimpse[at] or 'a masked face'} {'on top' if at == TOP else DIRECTIONS[at]}"
        for at in stack.showing(view.heights, cell)
    )
    return listed(faces)


def _top_cube(view: View, column: int) -> str:
    cell = stack.top_cell(view.heights, column)
    fitting = listed(view.faces[cell][at] for at in view.fitting(cell, view.turn))
    return f"{COLUMN_NAMES[column]} shows {_faces(view, cell)}." + (f" Fits: {fitting}." if fitting else "")


def status(view: View, names: Names) -> list[str]:
    lines = [f"The stack has {counted(view.cubes_left, 'cube')}."]
    for player, rows in enumerate(view.rows[: view.racks]):
        lengths = listed(f"{length} {colour}" for colour, length in zip(COLOURS, rows, strict=True) if length)
        to_go = "" if view.over else f", and is {counted(view.to_go(player), 'cube')} from winning"
        owner = team_name(view, player, names)
        lines.append(f"{owner} has {lengths or 'no cubes'}{to_go}.")
        if not view.over:
            lines.append(f"{owner} needs {listed(view.needs(player))}.")
    return lines


def look(view: View, where: str, names: Names) -> list[str]:
    if not where:
        return [_top_cube(view, column) for column, height in enumerate(view.heights) if height]
    if where not in COLUMN_NAMES:
        raise Malformed(f"{quoted(where)} is not a column; write look a1 to look f6")
    column = COLUMN_NAMES.index(where)
    if not (height := view.heights[column]):
        return [f"Column {where} is empty."]
    lines = [f"Column {where} has {counted(height, 'cube')}.", _top_cube(view, column)]
    for level in reversed(range(height - 1)):
        if faces := _faces(view, column + COLUMNS * level):
            lines.append(f"Level {level + 1} shows {faces}.")
    cell = stack.top_cell(view.heights, column)
    if colours := hidden_faces(view, cell):
        lines.insert(2, colours)
    if reason := view.why_not(cell, view.turn):
        lines.append(f"{names[view.turn]} cannot take it: {reason}.")
    elif not (view.held or view.over):
        lines += (remark.text for remark in remarks(view, forecast(view, column), names))
    return lines


def aside(before: View, after: View) -> list[str]:
    """The reveal: a cube that is taken shows all six faces."""
    taken = after.last if after.cubes_left < before.cubes_left else None
    return [f"Its faces: {listed(taken.cube)}."] if taken else []
