"""Privet in the terminal: the diagram, the prompt and the answers to `look`. All use only a view."""

from collections import defaultdict
from functools import partial

from privet.core.errors import Malformed
from privet.core.game import Names, TextUI
from privet.core.record import AGREED_END, Help
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import forecast, may_show_fits, threats
from privet.games.cubes.rules.pieces import COLOURS, TOP
from privet.games.cubes.rules.stack import COLUMN_NAMES, COLUMNS, SIZE
from privet.games.cubes.rules.state import View
from privet.games.cubes.text import narration
from privet.games.cubes.text.names import colour_name, face_name, face_names, side_name
from privet.games.cubes.text.narration import team_name
from privet.games.cubes.text.remarks import Effect, Remark, hidden_faces, remarks, threat
from privet.i18n.formatting import listed, quoted, sentence
from privet.i18n.language import N_, tr, trn

HELP = N_("""\
The stack has columns a1 to f6. Letters go from west to east, and numbers from south to north.
a1: take the top cube of that column.
red: choose that row, when a cube fits several.
look a1: hear about that column.""")
# Translators: typed words. Keep their order. Give one word for each, or several with / between them.
WORDS = N_("take, place, red, orange, yellow, green, blue, purple")


def rules(view: View) -> list[str]:
    return [
        trn(
            "Be the first to complete {n} row of cubes.",
            "Be the first to complete {n} rows of cubes.",
            view.rules.colours_to_win,
        ),
        tr(
            "You build one row of each colour, with its numbers in order. On your turn, take a cube. "
            "It must have nothing on top and show three faces, one of them towards you. "
            "It fits if any face, even a hidden one, is the next number in one of your rows."
        ),
    ]


def prompt(view: View, names: Names, level: Help = Help.DANGER) -> list[str]:
    """Say what could win or lose the game, then the cubes that fit, and then the other cubes."""
    name = names[view.turn]
    if view.held:
        rows = listed(map(colour_name, view.held.fits), "or")
        return [tr("{name} chooses a row: {moves}.", name=name, moves=rows)]
    lines = [tr("{name}, your turn.", name=name), *_dangers(view, names, level)]
    fitting, others = defaultdict(list), []
    for column in view.takeable(view.turn):
        cube = COLUMN_NAMES[column]
        for text in _decisive(view, column, names, level):
            lines.append(tr("{rule}: {value}", rule=cube, value=text))
        if faces := _fits(view, column, level):
            fitting[faces].append(cube)
        else:
            others.append(cube)
    if fitting:
        cubes = "; ".join(f"{listed(alike)}, {faces}" for faces, alike in fitting.items())
        # Translators: each cube is followed by the faces that fit, as in "a1, red 2; b3, green 1".
        lines.append(tr("These fit: {cubes}.", cubes=cubes))
    if level < Help.FITS:
        lines.append(tr("You need {faces}.", faces=face_names(view.needs(view.turn))))
    elif not fitting:
        lines.append(tr("No face that you can see fits."))
    if others:
        offer = N_("Or take {cubes}.") if fitting else N_("Take {cubes}.")
        lines.append(tr(offer, cubes=listed(others, "or")))
    return lines


def question(view: View, names: Names, level: Help = Help.DANGER) -> list[str]:
    name = names[view.turn]
    if held := view.held:
        rows = view.rows[view.turn]
        choices = (
            trn("{move} (now {n} cube)", "{move} (now {n} cubes)", rows[row], move=colour_name(row))
            for row in held.fits
        )
        return [tr("{name} chooses a row: {moves}.", name=name, moves=listed(choices, "or"))]
    columns, side, needs = view.takeable(view.turn), side_name(view.side(view.turn)), view.needs(view.turn)
    return [
        tr(
            "{name} plays from the {side} side, and needs {faces}.",
            name=name,
            side=side,
            faces=face_names(needs),
        ),
        *_dangers(view, names, level),
        trn("{n} cube can be taken:", "{n} cubes can be taken:", len(columns)),
        *(" ".join([_top_cube(view, at, level), *_decisive(view, at, names, level)]) for at in columns),
    ]


def _dangers(view: View, names: Names, level: Help) -> list[str]:
    close = (team_name(view, rack, names) for rack in range(view.racks) if view.to_go(rack) == 1)
    return [
        *(tr("{name} is one cube from winning.", name=each) for each in close),
        *(threat(each, names) for each in threats(view, view.turn) if level >= Help.DANGER),
    ]


def _remarks(view: View, column: int, names: Names, level: Help) -> list[Remark]:
    said = remarks(view, forecast(view, column), names)
    return [remark for remark in said if may_show_fits(view, view.turn, remark.player, level)]


def _decisive(view: View, column: int, names: Names, level: Help) -> list[str]:
    said = _remarks(view, column, names, level)
    return [remark.text for remark in said if remark.effect in (Effect.WINS, Effect.HANDS_OVER)]


def _fits(view: View, column: int, level: Help) -> str:
    cell = stack.top_cell(view.heights, column)
    faces = (view.faces[cell][at] for at in view.fitting(cell, view.turn))
    return face_names(filter(None, faces)) if level >= Help.FITS else ""


def _faces(view: View, cell: int) -> str:
    def placed(direction: int) -> str:
        face = face_name(seen) if (seen := view.faces[cell][direction]) else tr("an unknown face")
        if direction == TOP:
            return tr("{face} on top", face=face)
        # Translators: a face and the way that it points, as in "red 3 south".
        return tr("{face} {side}", face=face, side=side_name(direction))

    return listed(map(placed, stack.showing(view.heights, cell)))


def _top_cube(view: View, column: int, level: Help) -> str:
    cell = stack.top_cell(view.heights, column)
    shows = tr("{cube} shows {faces}.", cube=COLUMN_NAMES[column], faces=_faces(view, cell))
    fitting = _fits(view, column, level)
    return " ".join([shows, tr("Fits: {faces}.", faces=fitting)]) if fitting else shows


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
        return [sentence(tr("column {column} is empty", column=where))]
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


def narrate(before: View, move: str, after: View, names: Names, computer: bool) -> str:
    """Tell of a computer's cube and its choice of a row in one short sentence."""
    if computer and move != AGREED_END and (taken := after.last) and taken.taker == taken.receiver:
        # With no cube in hand beforehand, the choice is told as if it were the taking.
        return "" if after.held else narration.narrate(after, move, after, names)
    return narration.narrate(before, move, after, names)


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
        tr(
            "{n} left in the stack. North is up. 6:r3 is six cubes with a red 3 on top. You "
            "can take those in [ ].",
            n=view.cubes_left,
        ),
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
    short, full = partial(prompt, level=level), partial(question, level=level)
    describe = partial(look, level=level)
    return TextUI(HELP, diagram, short, full, status, describe, rules, (WORDS,), narrate, _text_ui)


TEXT_UI = _text_ui(Help.DANGER)
