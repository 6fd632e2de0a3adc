"""Buttons, switches and the like. Each draws itself on a `LayoutFrame` and adds its control."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from privet.gui.toolkit import theme
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import (
    BUTTON,
    GAP,
    HAIR,
    INSET,
    LINE,
    LOOSE,
    PAD,
    ROW,
    SNUG,
    TIGHT,
    Column,
    row,
)
from privet.gui.toolkit.layout_frame import MAIN, Action, Control, LayoutFrame
from privet.gui.toolkit.readouts import progress
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import Colour, Style, blend, faded

T = TypeVar("T")
_ROUNDEST = 22
_KNOB = 18
_TRACK = 46, 24  # of a switch


class Button(NamedTuple):
    id: str
    label: str
    action: Action | None  # None disables the button


def ring(ui: LayoutFrame, id: str, rect: Rect, radius: float) -> None:
    """Draw the focus ring, if this control has the keyboard focus."""
    if ui.ringed(id):
        ui.box(rect.inset(-TIGHT), theme.GOLD, radius + TIGHT, outline=2.5)


def _ground(ui: LayoutFrame, id: str, colour: Colour) -> Colour:
    return blend(colour, theme.WHITE, 0.7 if colour == theme.CREAM else 0.12) if ui.hovered(id) else colour


def button(
    ui: LayoutFrame, rect: Rect, button: Button, bright: bool = False, style: Style = theme.BODY
) -> Control:
    """Draw a button. The main button is always `bright`."""
    (id, label, action), radius, palette = button, min(rect.h / 2, _ROUNDEST), ui.palette
    if action and (id == MAIN or bright):
        ui.box(rect, _ground(ui, id, theme.CREAM), radius)
        ui.text(rect.inset(SNUG, 0), label, style._replace(bold=True), theme.INK, "centre")
    else:
        ui.box(rect, _ground(ui, id, palette.raised) if action else palette.panel, radius)
        ui.box(rect, faded(palette.line, 1 if action else 0.4), radius, outline=1)
        ui.text(
            rect.inset(TIGHT, 0),
            label,
            style,
            palette.text if action else faded(palette.muted, 0.72),
            "centre",
        )
    ui.control(control := Control(id, rect, action), enabled=bool(action))
    if action:
        ring(ui, id, rect, radius)
    return control


def button_width(ui: LayoutFrame, label: str) -> float:
    return max(BUTTON, ui.width(label, theme.STRONG) + (2 * PAD if len(label) > 1 else 0))


def row_width(ui: LayoutFrame, buttons: Sequence[Button]) -> float:
    return sum(button_width(ui, each.label) + SNUG for each in buttons) - SNUG


def button_row(ui: LayoutFrame, rect: Rect, buttons: Sequence[Button], right: bool = False) -> Rect:
    """Buttons as wide as their labels, at one end of a row. Returns the rest of the row."""
    line, rest = (rect.cut_right if right else rect.cut_left)(row_width(ui, buttons), GAP)
    for each in buttons:
        place, line = line.cut_left(button_width(ui, each.label), SNUG)
        button(ui, place, each)
    return rest


def buttons_across(ui: LayoutFrame, rect: Rect, buttons: Sequence[Button], style: Style = theme.BODY) -> None:
    """Buttons that share a row evenly."""
    for place, each in zip(rect.columns(len(buttons), SNUG), buttons, strict=True):
        button(ui, place, each, style=style)


class Chip(NamedTuple):
    button: Button
    sprite: Sprite | None = None  # before its label
    removes: bool = False  # it shows a cross, and pressing it removes what it names


def chips(column: Column, things: Sequence[Chip]) -> None:
    """Small buttons as wide as their labels, in as many lines as they need."""
    ui, line = column.ui, column.rect._replace(w=0)
    for (id, label, action), sprite, removes in things:
        wanted = ui.width(label, theme.DETAIL) + 1 + 2 * INSET + bool(sprite) * LINE + removes * LINE
        if (width := min(wanted, column.rect.w)) > line.w:
            line = column.row(ROW + HAIR, SNUG)
        place, line = line.cut_left(width, SNUG)
        ui.box(place, _ground(ui, id, ui.palette.raised), place.h / 2)
        ui.box(place, theme.GOLD if removes else ui.palette.line, place.h / 2, outline=1)
        words = place.inset(INSET, 0)
        if sprite:
            ui.sprite(place.cut_left(place.h)[0].inset(TIGHT), sprite)
            words = words.cut_left(LINE + HAIR)[1]._replace(w=words.w - LINE)
        if removes:
            cross, words = words.cut_right(LINE)
            ui.text(cross, "×", theme.DETAIL, ui.palette.muted, "right")
        ui.text(words, label, theme.DETAIL)
        ui.control(Control(id, place, action))
        ring(ui, id, place, place.h / 2)


def links(ui: LayoutFrame, rect: Rect, buttons: Sequence[Button]) -> Rect:
    """Borderless buttons at the right of a row, for rare actions. Returns the rest of the row."""
    widths = [ui.width(each.label, theme.DETAIL) + 2 * LOOSE for each in buttons]
    line, rest = rect.cut_right(sum(widths), GAP)
    for place, (id, label, action) in zip(row(line, *widths, gap=0), buttons, strict=True):
        ui.text(place, label, theme.DETAIL, ui.palette.muted, "centre")
        if action:
            area(ui, place, id, action, place.h / 2)
    return rest


def area(ui: LayoutFrame, rect: Rect, id: str, action: Action, radius: float = PAD) -> Control:
    """Make something that is already drawn clickable."""
    ui.control(control := Control(id, rect, action))
    if ui.hovered(id):
        ui.box(rect, faded(theme.CREAM, 0.55), radius, outline=1.5)
    ring(ui, id, rect, radius)
    return control


def choice(
    ui: LayoutFrame, rect: Rect, id: str, options: Mapping[str, T], value: T, choose: Callable[[T], object]
) -> None:
    """A row of buttons, of which one is selected."""
    widths = [ui.width(label, theme.STRONG) for label in options]
    spare = (rect.w + SNUG - sum(widths)) / len(widths) - SNUG
    places = row(rect, *(width + spare for width in widths), gap=SNUG)
    for place, (label, option) in zip(places, options.items(), strict=True):
        each = Button(f"{id} {option}", label, partial(choose, option))
        control = button(ui, place, each, option == value, theme.DETAIL)
        control.role, control.on = "radio", option == value


def stepper(
    ui: LayoutFrame,
    rect: Rect,
    id: str,
    options: Sequence[tuple[str, T]],
    value: T,
    choose: Callable[[T], object],
) -> None:
    """The selected option between two arrows, which step through the others."""
    at = next((index for index, (_, option) in enumerate(options) if option == value), 0)
    ui.box(rect, blend(ui.palette.panel, ui.palette.raised, 0.55), rect.h / 2)
    left, middle, right = row(rect, rect.h, None, rect.h, gap=0)
    for place, way, label, step in ((left, "previous", "‹", -1), (right, "next", "›", 1)):
        action = partial(choose, options[(at + step) % len(options)][1]) if options[1:] else None
        arrow = button(
            ui,
            place.inset(HAIR),
            Button(f"{id} {way}", label, action),
            style=Style(theme.HEADING.size),
        )
        arrow.role, arrow.name = "arrow", options[at][0]
        ui.repeating.add(f"{id} {way}")
    label, middle = options[at][0], middle.inset(HAIR, 0)
    ui.draw_line(middle, label, theme.BODY if ui.width(label) <= middle.w else theme.SMALL, None, "centre")


def switch(
    column: Column, id: str, label: str, on: bool, flip: Callable[[bool], object], note: str = ""
) -> None:
    ui = column.ui
    rect = column.row(ROW, 0 if note else GAP)
    words, track = row(rect, None, _TRACK[0], gap=LOOSE)
    track = Rect.around(track.centre, *_TRACK)
    style = theme.STRONG if note else theme.BODY
    ui.text(
        words, label, style if ui.width(label, style) <= words.w else style._replace(size=theme.SMALL.size)
    )
    ui.box(track, _ground(ui, id, theme.CREAM if on else ui.palette.raised), INSET)
    ui.box(track, ui.palette.line, INSET, outline=1)
    knob = (track.cut_right(track.h) if on else track.cut_left(track.h))[0].inset(TIGHT)
    ui.box(knob, theme.INK if on else ui.palette.muted, GAP)
    ui.control(Control(id, rect, partial(flip, not on), role="switch", on=on, description=note))
    ring(ui, id, track, INSET)
    if note:
        column.note(note, LOOSE)


def labelled(column: Column, label: str, share: float = 0.42) -> Rect:
    """A row with a label at its left. Returns the room at its right."""
    words, rest = column.row(BUTTON).cut_left(column.rect.w * share, GAP)
    column.ui.text(words, label)
    return rest


def opener(column: Column, id: str, label: str, chosen: str, action: Action, share: float = 0.42) -> None:
    """A labelled row whose button says what is chosen, and opens a dialog to change it."""
    button(column.ui, labelled(column, label, share), Button(id, f"{chosen}…", action))


def slider(
    ui: LayoutFrame, rect: Rect, id: str, value: int, most: int, choose: Callable[[int], object]
) -> None:
    def key(pressed: str) -> bool:
        if step := {"left": -1, "right": 1}.get(pressed):
            choose(int(clamp(value + step, 0, most)))
        return bool(step)

    def slide(along: float) -> None:
        choose(round(clamp((along * rect.w - _KNOB / 2) / track.w) * most))

    track = rect.inset(_KNOB / 2, 0)
    share = value / max(1, most)
    progress(ui, track, share)
    knob = Rect.around((track.x + track.w * share, track.centre[1]), _KNOB)
    ui.box(knob, _ground(ui, id, theme.CREAM), _KNOB / 2)
    ui.control(Control(id, rect, key=key, slide=slide, role="slider", span=(value, most)))
    ring(ui, id, knob, _KNOB / 2)
