"""The base classes of most screens: a page that fills the window, and a dialog."""

from abc import abstractmethod
from functools import partial

from privet.gui.scene.hedge import hedge
from privet.gui.scene.model import Backdrop, Layer
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Point, Rect, clamp
from privet.gui.toolkit.layout import (
    BUTTON,
    GAP,
    INSET,
    LOOSE,
    LOW,
    MARGIN,
    PAD,
    ROW,
    SNUG,
    TIGHT,
    WIDE,
    Column,
    scrolling,
)
from privet.gui.toolkit.layout_frame import MAIN, Action, LayoutFrame
from privet.gui.toolkit.motif import framed_panel, sign
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import BLACK, HEADING, TITLE, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr

_ROOMY = 22, 24, 44  # a form's margin, its padding, and the height of its title
_NARROWEST_MAIN = 110
_LARGEST_PAGE = 1400, 760


class Form(Screen):
    """A title, a column that scrolls, and buttons below. The last button stands at the right."""

    width = 520.0  # when it is drawn as a card
    height = 0.0  # the least height

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    @abstractmethod
    def fill(self, column: Column) -> None: ...

    def buttons(self) -> list[Button]:
        return [Button(MAIN, tr("Done"), self.shell.back)]

    def dismiss(self) -> None:
        """Called by Escape, and by a click outside a dialog."""
        self.shell.back()

    def key(self, name: str) -> bool:
        if name == "escape":
            self.dismiss()
        return name == "escape"

    def card(self, ui: LayoutFrame) -> None:
        """Draw the form in the middle of the window, as tall as it needs to be."""
        tight = ui.area.h < LOW
        margin, padding, head = (GAP, PAD, ROW) if tight else _ROOMY
        room = ui.area.inset(margin).inset(0, padding)
        width = min(self.width, room.w - 2 * padding - MARGIN)
        height = min(room.h, self._measure(ui, width, head + SNUG))
        first = ui.focus_state.first_height or ui.form_height
        y = clamp(room.centre[1] - first / 2, room.y, room.bottom - height)
        inside = Rect(room.centre[0] - width / 2, y, width, height)
        framed_panel(ui, inside.inset(-padding - TIGHT, -padding))
        top, rest = inside.cut_top(head - GAP, PAD)
        ui.text(top, tr(self.title), HEADING if tight else TITLE)
        self._body(ui, rest)
        ui.places["form"] = inside.inset(-padding)

    def _measure(self, ui: LayoutFrame, width: float, head: float) -> float:
        """The height that the form needs. It never shrinks, so that buttons stay under the pointer."""
        measured = Column(ui.blank(), Rect(0, 0, width, 0))
        self.fill(measured)
        ui.form_height = max(self.height, head + measured.used + (MARGIN + BUTTON) * bool(self.buttons()))
        return max(ui.form_height, ui.focus_state.tallest)

    def _body(self, ui: LayoutFrame, rect: Rect) -> None:
        buttons = self.buttons()
        bottom, body = rect.cut_bottom(BUTTON, MARGIN)
        with scrolling(ui, "form", body if buttons else rect) as column:
            self.fill(column)
        if buttons:
            *others, last = buttons
            width = max(_NARROWEST_MAIN, widgets.button_width(ui, last.label) + LOOSE)
            place, bottom = bottom.cut_right(width, GAP)
            widgets.button_row(ui, bottom, others)
            widgets.button(ui, place, last)


def page_room(area: Rect) -> Rect:
    """The part of the window that a page may use."""
    room = area.inset(INSET, GAP) if area.h < LOW else area.inset(ROW - GAP, MARGIN)
    return Rect.around(room.centre, *map(min, room[2:], _LARGEST_PAGE))


def page_head(ui: LayoutFrame, top: Rect, title: str, back: Action) -> Rect:
    """Draw a page's Back button and title. Returns the rest of the line."""
    return sign(ui, widgets.button_row(ui, top, [Button("back", tr("Back"), back)]), title, HEADING)


def empty_page(ui: LayoutFrame, text: str) -> None:
    """Explain, in the middle of the window, why a page has nothing to show yet."""
    width = min(WIDE, ui.area.w - 2 * ROW)
    place = Rect.around(ui.area.centre, width, ui.height(text, width))
    ui.paragraph(place, text, colour=ui.palette.muted, align="centre")


class Page(Form):
    """A form as wide as the window, under its heading."""

    def buttons(self) -> list[Button]:
        return []

    def lay_out(self, ui: LayoutFrame) -> None:
        top, room = page_room(ui.area).cut_top(BUTTON, GAP if ui.area.h < LOW else INSET)
        page_head(ui, top, tr(self.title), self.dismiss)
        self.lay_out_panel(ui, room)

    def lay_out_panel(self, ui: LayoutFrame, room: Rect) -> None:
        padding = INSET if ui.area.h < LOW else MARGIN
        inside = room.inset(padding + TIGHT, padding)
        inside = inside._replace(h=min(inside.h, self._measure(ui, inside.w, 0)))
        framed_panel(ui, inside.inset(-padding - TIGHT, -padding))
        self._body(ui, inside)

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        return [Backdrop(hedge(ui))]


class Dialog(Form):
    overlay = True

    def lay_out(self, ui: LayoutFrame) -> None:
        ui.box(ui.area, faded(BLACK, 0.5))
        self.card(ui)

    def click(self, point: Point) -> None:
        if not self.shell.ui().places["form"].holds(point):
            self.dismiss()

    def close_and(self, action: Action) -> None:
        self.shell.back()
        action()


class Question(Dialog):
    width = 440

    def __init__(self, shell: Shell, title: str, text: str, yes: str, action: Action) -> None:
        super().__init__(shell)
        self.title, self._text, self._yes, self._action = title, text, yes, action

    def fill(self, column: Column) -> None:
        column.write(self._text)
        column.ui.announced.append(self._text)

    def buttons(self) -> list[Button]:
        agree = partial(self.close_and, self._action)
        return [Button("cancel", tr("Cancel"), self.shell.back), Button(MAIN, self._yes, agree)]


class UnsavedWarning(Question):
    """Asks before a screen's work is lost. If the screen can save the work, that is the default."""

    width = 500

    def __init__(self, shell: Shell, screen: Screen, warning: tuple[str, str], leave: Action) -> None:
        super().__init__(shell, *warning, tr("Leave"), leave)
        self._save = screen.saver(leave)

    def buttons(self) -> list[Button]:
        cancel, leave = super().buttons()
        if not self._save:
            return [cancel, leave]
        return [
            cancel,
            leave._replace(id="leave"),
            Button(MAIN, tr("Save"), partial(self.close_and, self._save)),
        ]
