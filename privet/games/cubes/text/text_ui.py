"""Privet in the terminal: the diagram, the prompt and the answers to `look`. All use only a view."""

from functools import partial

from privet.core.errors import Malformed
from privet.core.game import Names, TextUI
from privet.core.record import Help
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import forecast, may_show_fits, threats
from privet.games.cubes.rules.pieces import COLOURS, TOP
from privet.games.cubes.rules.stack import COLUMN_NAMES, COLUMNS, SIZE
from privet.games.cubes.rules.state import View
from privet.games.cubes.text.names import colour_name, face_name, face_names, side_name
from privet.games.cubes.text.narration import team_name
from privet.games.cubes.text.remarks import Effect, Remark, hidden_faces, remarks, threat
from privet.i18n.formatting import listed, quoted
from privet.i18n.language import N_, tr, trn

# Translators: take, place, look, end and the colour after them are typed, and stay in English.
HELP = N_("""\
Take cubes from the stack, and build rows of one colour in order of their digits.
Columns run from a in the west to f in the east, and from 1 in the south to 6 in the north.
take a1, or just a1: take the top cube of that column.
place red, or just red: choose a row, when a cube fits several.
look a1: every face that shows in that column, and what taking its cube frees. \
Look alone describes every top.""")
ENDINGS = N_("end: the table agrees to end now, and the closest player wins.")


def question(view: View, names: Names, level: Help = Help.DANGER) -> list[str]:
    name = names[view.turn]
    if held := view.held:
        rows = view.rows[view.turn]
        choices = (
            trn("{move} (now {n} cube)", "{move} (now {n} cubes)", rows[row], move=f"place {COLOURS[row]}")
            for row in held.fits
        )
        return [tr("{name} chooses a row: {moves}.", name=name, moves=listed(choices, "or"))]
    columns, side, needs = view.takeable(view.turn), view.side(view.turn), face_names(view.needs(view.turn))
    close = (team_name(view, rack, names) for rack in range(view.racks) if view.to_go(rack) == 1)
    return [
        tr(
            "{name} to move, on the {side} side, needs {faces}.", name=name, side=side_name(side), faces=needs
        ),
        *(tr("{name} is one cube from winning.", name=each) for each in close),
        *(threat(each, names) for each in threats(view, view.turn) if level >= Help.DANGER),
        trn("{n} cube can be taken:", "{n} cubes can be taken:", len(columns)),
        *(_choice(view, column, names, level) for column in columns),
    ]


def _remarks(view: View, column: int, names: Names, level: Help) -> list[Remark]:
    said = remarks(view, forecast(view, column), names)
    return [remark for remark in said if may_show_fits(view, view.turn, remark.player, level)]


def _choice(view: View, column: int, names: Names, level: Help) -> str:
    said = _remarks(view, column, names, level)
    grave = (remark.text for remark in said if remark.effect in (Effect.WINS, Effect.HANDS_OVER))
    return " ".join([_top_cube(view, column, level), *grave])


def _faces(view: View, cell: int) -> str:
    def placed(direction: int) -> str:
        face = face_name(seen) if (seen := view.faces[cell][direction]) else tr("a masked face")
        if direction == TOP:
            return tr("{face} on top", face=face)
        # Translators: a face and the way that it points, as in "red 3 south".
        return tr("{face} {side}", face=face, side=side_name(direction))

    return listed(map(placed, stack.showing(view.heights, cell)))


def _top_cube(view: View, column: int, level: Help) -> str:
    cell = stack.top_cell(view.heights, column)
    shows = tr("{cube} shows {faces}.", cube=COLUMN_NAMES[column], faces=_faces(view, cell))
    fitting = face_names(face for at in view.fitting(cell, view.turn) if (face := view.faces[cell][at]))
    return " ".join([shows, tr("Fits: {faces}.", faces=fitting)]) if fitting and level >= Help.FITS else shows


def status(view: View, names: Names) -> list[str]:
    lines = [trn("The stack has {n} cube.", "The stack has {n} cubes.", view.cubes_left)]
    for player, rows in enumerate(view.rows[: view.racks]):
        name = team_name(view, player, names)
        # Translators: the length of a row, as in "3 red".
        lengths = listed(tr("{n} {colour}", n=n, colour=colour_name(row)) for row, n in enumerate(rows) if n)
        lines.append(
            tr("{name} has {rows}.", name=name, rows=lengths)
            if lengths
            else tr("{name} has no cubes.", name=name)
        )
        if not view.over:
            lines.append(
                trn(
                    "{name} is {n} cube from winning, and needs {faces}.",
                    "{name} is {n} cubes from winning, and needs {faces}.",
                    view.to_go(player),
                    name=name,
                    faces=face_names(view.needs(player)),
                )
            )
    return lines


def look(view: View, where: str, names: Names, level: Help = Help.DANGER) -> list[str]:
    if not where:
        return [_top_cube(view, column, level) for column, height in enumerate(view.heights) if height]
    if where not in COLUMN_NAMES:
        raise Malformed(tr("{typed} is not a column; write look a1 to look f6", typed=quoted(where)))
    column = COLUMN_NAMES.index(where)
    if not (height := view.heights[column]):
        return [tr("Column {column} is empty.", column=where)]
    cell = stack.top_cell(view.heights, column)
    count = trn("Column {column} has {n} cube.", "Column {column} has {n} cubes.", height, column=where)
    lines = [count, _top_cube(view, column, level), *filter(None, [hidden_faces(view, cell)])]
    for layer in reversed(range(height - 1)):
        if faces := _faces(view, column + COLUMNS * layer):
            lines.append(tr("Level {level} shows {faces}.", level=layer + 1, faces=faces))
    if reason := view.why_not(cell, view.turn):
        lines.append(tr("{name} cannot take it: {reason}.", name=names[view.turn], reason=reason))
    elif not (view.held or view.over):
        lines += (remark.text for remark in _remarks(view, column, names, level))
    return lines


def aside(before: View, after: View) -> list[str]:
    """List all six faces of a cube that has just been taken."""
    taken = after.last if after.cubes_left < before.cubes_left else None
    return [tr("Its faces: {faces}.", faces=face_names(taken.cube))] if taken else []


def diagram(view: View, names: Names) -> list[str]:
    return [*map(str.rstrip, _stack(view)), "", *_rows(view, names)]


def _stack(view: View) -> list[str]:
    """Draw the stack from above, with north at the top."""
    takeable = [] if view.over or view.held else view.takeable(view.turn)

    def column(at: int) -> str:
        if not view.heights[at]:
            return "  .   "
        face = view.top(at)[TOP]
        text = f"{view.heights[at]}:{face.code if face else '??'}"
        return f"[{text}]" if at in takeable else f" {text} "

    return [
        tr("{n} left in the stack. North is up; height:top face; [ ] can be taken.", n=view.cubes_left),
        *(f"{y + 1} " + " ".join(column(x + SIZE * y) for x in range(SIZE)) for y in reversed(range(SIZE))),
        "    " + "      ".join("abcdef"),
    ]


def _rows(view: View, names: Names) -> list[str]:
    """Draw the table of rows. Names come last, so that their width cannot misalign the columns."""
    heads = [*map(colour_name, range(len(COLOURS))), tr("to go")]
    wide = 1 + max(map(len, heads))
    lines = ["".join(head.rjust(wide) for head in heads) + "   " + tr("cubes in each row")]
    for player, rows in enumerate(view.rows):
        lines.append(
            "".join(f"{count:{wide}}" for count in (*rows, view.to_go(player))) + f"   {names[player]}"
        )
    return lines


def _text_ui(level: Help) -> TextUI[View]:
    ask, describe = partial(question, level=level), partial(look, level=level)
    return TextUI(HELP, diagram, ask, status, describe, aside, _text_ui, ENDINGS)


TEXT_UI = _text_ui(Help.DANGER)
