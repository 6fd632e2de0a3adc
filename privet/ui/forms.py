"""The two frames that screens are written in: a whole page, and a dialog."""

from abc import abstractmethod

from privet.core.language import tr
from privet.ui import widgets
from privet.ui.geometry import Point, Rect, clamp
from privet.ui.layout import BUTTON, GAP, LINE, LOOSE, LOW, MARGIN, PAD, ROW, SNUG, TIGHT, Column, scrolling
from privet.ui.screen import Screen
from privet.ui.sheet import MAIN, Action, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BLACK, HEADING, TITLE, faded
from privet.ui.widgets import Button

_ROOMY = 22, 24, 44  # a form's margin, its padding, and the height of its title
_NARROWEST_MAIN = 110


class Form(Screen):
    """A title, a column that scrolls, and buttons below. The last button stands at the right."""

    title = ""
    width = 520.0
    height = 0.0  # at least

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    @abstractmethod
    def fill(self, column: Column) -> None: ...

    def buttons(self) -> list[Button]:
        return [Button(MAIN, tr("Close"), self.shell.back)]

    def dismiss(self) -> None:
        """What Escape does, and a click beside a dialog."""
        self.shell.back()

    def key(self, name: str) -> bool:
        if name == "escape":
            self.dismiss()
        return name == "escape"

    def card(self, sheet: Sheet, area: Rect) -> None:
        """Draw the form in the middle of an area, as tall as it needs to be."""
        tight = area.h < LOW
        margin, padding, head = (GAP, PAD, ROW) if tight else _ROOMY
        room = area.inset(margin).inset(0, padding)
        width = min(self.width, room.w - 2 * padding - MARGIN)
        trial = Column(sheet.blank(), Rect(0, 0, width, 0))
        self.fill(trial)
        sheet.form_height = wanted = max(self.height, head + trial.used + SNUG + MARGIN + BUTTON)
        height = min(room.h, max(wanted, sheet.attention.tallest))
        y = clamp(room.centre[1] - (sheet.attention.first_height or wanted) / 2, room.y, room.bottom - height)
        inside = Rect(room.centre[0] - width / 2, y, width, height)
        sheet.panel(inside.inset(-padding - TIGHT, -padding), radius=LINE)
        top, rest = inside.cut_top(head - GAP, PAD)
        bottom, body = rest.cut_bottom(BUTTON, MARGIN)
        sheet.text(top, tr(self.title), HEADING if tight else TITLE)
        with scrolling(sheet, "form", body) as column:
            self.fill(column)
        *others, last = self.buttons()
        place, bottom = bottom.cut_right(
            max(_NARROWEST_MAIN, widgets.button_width(sheet, last.label) + LOOSE), GAP
        )
        widgets.button_row(sheet, bottom, others)
        widgets.button(sheet, place, last)
        sheet.places["form"] = inside.inset(-padding)


class Page(Form):
    def lay_out(self, sheet: Sheet) -> None:
        self.card(sheet, sheet.area)


class Dialog(Form):
    overlay = True

    def lay_out(self, sheet: Sheet) -> None:
        sheet.box(sheet.area, faded(BLACK, 0.5))
        self.card(sheet, sheet.area)

    def click(self, point: Point) -> None:
        if not self.shell.sheet().places["form"].holds(point):
            self.dismiss()


class Question(Dialog):
    width = 440

    def __init__(self, shell: Shell, title: str, text: str, yes: str, action: Action) -> None:
        super().__init__(shell)
        self.title, self._text, self._yes, self._action = title, text, yes, action

    def fill(self, column: Column) -> None:
        column.write(self._text)

    def buttons(self) -> list[Button]:
        return [Button("cancel", tr("Cancel"), self.shell.back), Button(MAIN, self._yes, self._agree)]

    def _agree(self) -> None:
        self.shell.back()
        self._action()
