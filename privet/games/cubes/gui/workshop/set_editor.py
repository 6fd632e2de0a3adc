"""The editor in which the faces of a cube set are entered or corrected."""

from functools import partial
from pathlib import Path

from privet.core import limits
from privet.core.errors import Malformed, error_context
from privet.core.files import read_text, split_name, with_name
from privet.games.cubes.gui.scene.sprites import face_sprite
from privet.games.cubes.rules.pieces import FACES, Face, write_cube
from privet.games.cubes.rules.stack import CUBES
from privet.games.cubes.sets.draft import PER_CUBE, SetDraft
from privet.games.cubes.text.names import face_name
from privet.gui.game.content import ContentData, Editor
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Question
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, HAIR, INSET, LINE, ROW, SNUG, TIGHT, Column, halves, row
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import CREAM, DANGER, DETAIL, NOTE, SMALL
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import listed, sanitize, titled
from privet.i18n.language import N_, tr, trn

_PAGE = 8  # cubes
_DIRECTIONS = N_("Top"), N_("Bottom"), N_("Front"), N_("Left"), N_("Rear"), N_("Right")
_MOST_TOLD = 6  # the most skipped lines whose numbers are listed
_TALLEST = 450  # drawn any larger, sixty coloured faces are garish
_WORDS = 250  # the height of all that stands above and below the faces on offer


class SetEditor(Editor):
    def __init__(self, shell: Shell, path: Path | None) -> None:
        title, self.draft = tr("My cubes"), SetDraft()
        if path:
            with error_context(path):
                title, text = split_name(read_text(path, limits.CUBE_LIST_BYTES))
                title, self.draft = title or titled(path.stem), SetDraft.read(text)
        super().__init__(shell, sanitize(title))
        self.at = self.draft.next_gap() or 0  # the face that a click sets
        self._colour = ""  # typed, and waiting for its digit

    def text(self) -> str:
        return with_name(self.draft.text(), self.name)

    def data(self) -> ContentData:
        if left := CUBES - self.draft.whole:
            raise Malformed(trn("{n} cube is not finished", "{n} cubes are not finished", left))
        cubes = (tuple(filter(None, self.draft.cube(at))) for at in range(CUBES))
        return {"name": self.name, "cubes": [write_cube(cube) for cube in cubes]}

    def fill(self, column: Column, height: float) -> None:
        height = min(height, _TALLEST)
        with halves(column) as (left, right):
            self._list(left, (height - BUTTON - LINE - 2 * INSET) / _PAGE - TIGHT)
            self.fill_name(right)
            self._palette(right, (height - _WORDS) / 6)
            self._progress(right)

    def _list(self, column: Column, size: float) -> None:
        ui, page = column.ui, self.at // PER_CUBE // _PAGE
        pages = [
            (tr("Cubes {first} to {last}", first=at + 1, last=at + _PAGE), at * PER_CUBE)
            for at in range(0, CUBES, _PAGE)
        ]
        widgets.stepper(ui, column.row(BUTTON), "page", pages, pages[page][1], self._go)
        widest = ui.width(tr("line {line}", line=max(self.draft.lines, default=0)), SMALL)
        across = [ROW + widest + GAP, *[None] * PER_CUBE]
        for place, side in zip(row(column.row(LINE, TIGHT), *across, gap=HAIR)[1:], _DIRECTIONS, strict=True):
            ui.text(place, tr(side), SMALL, ui.palette.muted, "centre")
        for cube in range(page * _PAGE, (page + 1) * _PAGE):
            label, *places = row(column.row(size, TIGHT), *across, gap=HAIR)
            number, line = label.cut_left(ROW)
            ui.text(number, str(cube + 1), DETAIL)
            for read_from in self.draft.lines[cube : cube + 1]:
                ui.text(line, tr("line {line}", line=read_from), SMALL, ui.palette.muted)
            for at, place in enumerate(places, cube * PER_CUBE):
                _face(ui, place.square(), f"face {at}", self.draft.faces[at], partial(self._go, at))
                if at == self.at:
                    ui.box(place.square().inset(-HAIR), CREAM, GAP, outline=3)

    def _palette(self, column: Column, most: float) -> None:
        column.note(tr("Click the face that goes in the frame, or type it: r3 is the red 3."))
        size = max(ROW - TIGHT, min(most, column.rect.w / 10 - TIGHT))
        for colour in range(6):
            for digit, place in enumerate(column.row(size, TIGHT).columns(10, HAIR)):
                face = Face(colour, digit)
                _face(column.ui, place.square(), f"set {face.code}", face, partial(self._enter, face))
        column.space(SNUG)

    def _progress(self, column: Column) -> None:
        ui, draft = column.ui, self.draft
        words, bar = column.row(LINE).columns(2)
        ui.text(words, tr("{done} of {all} cubes", done=draft.whole, all=CUBES), DETAIL)
        readouts.progress(ui, bar, draft.whole / CUBES)
        gap = draft.next_gap(self.at)
        buttons = [
            Button("gap", tr("Next gap"), None if gap is None else partial(self._go, gap)),
            Button("fill", tr("Fill the gaps…"), None if gap is None else self._ask_to_fill),
        ]
        widgets.buttons_across(ui, column.row(ROW), buttons, DETAIL)
        lines = zip(range(CUBES), draft.lines, strict=False)
        mended = {line for cube, line in lines if all(draft.cube(cube))}
        if mistakes := [each for each in draft.mistakes if each.line not in mended]:
            here = draft.lines[self.at // PER_CUBE :][:1]
            column.write(sanitize(max(mistakes, key=lambda each: [each.line] == here).message), NOTE, DANGER)
        elif passed := draft.passed_over:
            some = listed(passed) if len(passed) <= _MOST_TOLD else listed(passed[:_MOST_TOLD]) + "…"
            column.note(tr("Lines that hold no cube: {lines}", lines=some))
        column.note(tr("Leave out any wild cubes. Then fill in the missing faces."))

    def _ask_to_fill(self) -> None:
        text = tr("Every missing face gets a random colour and number.")
        self.shell.open(Question(self.shell, tr("Fill the gaps…"), text, tr("Yes"), self.draft.fill_up))

    def _go(self, at: int) -> None:
        self.at = at % len(self.draft.faces)

    def _enter(self, face: Face) -> None:
        self.draft.faces[self.at] = face
        self.at = min(self.at + 1, len(self.draft.faces) - 1)

    def key(self, name: str) -> bool:
        typed, self._colour = self._colour + name, name if f"{name}0" in FACES else ""
        steps = {"pageup": -_PAGE * PER_CUBE, "pagedown": _PAGE * PER_CUBE}
        if typed in FACES:
            self._enter(FACES[typed])
        elif name in steps:
            self._go(self.at + steps[name])
        elif name in ("backspace", "delete"):
            self.at = max(0, self.at - (name == "backspace"))
            self.draft.faces[self.at] = None
        else:
            return bool(self._colour)
        return True


def _face(ui: LayoutFrame, place: Rect, id: str, face: Face | None, press: Action) -> None:
    ui.sprite(place, face_sprite(ui.palette, face))
    widgets.area(ui, place, id, press, GAP).name = face_name(face) if face else tr("empty")
    ui.repeating.add(id)
