"""The two frames that screens are written in: a whole page, and a dialog."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from privet.ui import widgets
from privet.ui.geometry import Point, Rect, clamp
from privet.ui.screen import Screen
from privet.ui.sheet import Action, Column, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BLACK, HEADING, TITLE, faded


class Form(Screen):
    """A title, a column that scrolls, and buttons below. The last button is the main one."""

    title = ""
    width = 520.0
    # So that nothing slips from under the pointer, a form never shrinks, and grows downwards if it can.
    height = first_height = 0.0

    @abstractmethod
    def fill(self, column: Column) -> None: ...

    def buttons(self) -> Mapping[str, Action | None]:
        return {"Close": self.shell.back}

    def card(self, sheet: Sheet, area: Rect) -> Rect:
        """Draw the form in the middle of an area, as tall as it needs to be, and give its outline."""
        tight = area.h < 560
        margin, padding, head = (8, 14, 30) if tight else (22, 24, 44)
        room = area.inset(margin).inset(0, padding)
        width = min(self.width, room.w - 2 * padding - 16)
        trial = Column(sheet.blank(), Rect(0, 0, width, 0))
        self.fill(trial)
        self.height = max(self.height, head + trial.used + 22 + widgets.HEIGHT)
        self.first_height = self.first_height or self.height
        height = min(room.h, self.height)
        y = clamp(room.centre[1] - self.first_height / 2, room.y, room.bottom - height)
        inside = Rect(room.centre[0] - width / 2, y, width, height)
        sheet.panel(inside.inset(-padding - 4, -padding), radius=18)
        top, rest = inside.cut_top(head - 8, 14)
        bottom, body = rest.cut_bottom(widgets.HEIGHT, 16)
        sheet.text(top, self.title, HEADING if tight else TITLE)
        with sheet.scrolling("form", body) as column:
            self.fill(column)
        *others, (label, action) = self.buttons().items()
        place, bottom = bottom.cut_right(max(110, widgets.button_width(sheet, label) + 10), 8)
        widgets.button_row(sheet, bottom, dict(others))
        widgets.button(sheet, place, label, action, "main")
        return inside.inset(-padding)


class Page(Form):
    def lay_out(self, sheet: Sheet) -> None:
        self.card(sheet, sheet.area)


class Dialog(Form):
    overlay = True
    _outline = Rect(0, 0, 0, 0)

    def lay_out(self, sheet: Sheet) -> None:
        sheet.box(sheet.area, faded(BLACK, 0.5))
        self._outline = self.card(sheet, sheet.area)

    def click(self, point: Point) -> None:
        if not self._outline.holds(point):
            self.key("escape")


class Question(Dialog):
    width = 440

    def __init__(self, shell: Shell, title: str, text: str, yes: str, action: Action) -> None:
        super().__init__(shell)
        self.title, self._text, self._yes, self._action = title, text, yes, action

    def fill(self, column: Column) -> None:
        column.write(self._text)

    def buttons(self) -> Mapping[str, Action | None]:
        return {"Cancel": self.shell.back, self._yes: self._agree}

    def _agree(self) -> None:
        self.shell.back()
        self._action()


@contextmanager
def halves(column: Column, least: float = 760, share: float = 0.5) -> Iterator[tuple[Column, Column]]:
    """Two columns side by side; or, where the room is narrow, the same one twice."""
    if column.rect.w < least:
        yield column, column
        return
    row = column.row(0, 0)
    left, right = (Column(column.sheet, half) for half in row.cut_left((row.w - 36) * share, 36))
    yield left, right
    column.row(max(left.used, right.used))
