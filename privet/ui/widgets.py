"""Buttons, switches and the like. Each draws itself on a sheet and registers its control."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from privet.ui.geometry import Rect, clamp
from privet.ui.sheet import Action, Column, Control, Sheet
from privet.ui.theme import BODY, CREAM, GOLD, INK, SMALL, STRONG, WHITE, Colour, Style, blend, faded

T = TypeVar("T")
HEIGHT = 38


def ring(sheet: Sheet, name: str, rect: Rect, radius: float) -> None:
    if sheet.ringed(name):
        sheet.box(rect.inset(-4), GOLD, radius + 4, outline=2.5)


def _ground(sheet: Sheet, name: str, colour: Colour) -> Colour:
    return blend(colour, WHITE, 0.7 if colour == CREAM else 0.12) if sheet.hovered(name) else colour


def button(
    sheet: Sheet,
    rect: Rect,
    label: str,
    action: Action | None,
    name: str = "",
    bright: bool = False,
    style: Style = BODY,
) -> None:
    """With no action it is disabled. The one named "main" is bright, and Enter presses it."""
    name, radius, palette = name or label, min(rect.h / 2, 22), sheet.palette
    if action and (name == "main" or bright):
        sheet.box(rect, _ground(sheet, name, CREAM), radius)
        sheet.text(rect.inset(6, 0), label, style._replace(bold=True), INK, "centre")
    else:
        sheet.box(rect, _ground(sheet, name, palette.raised) if action else palette.panel, radius)
        sheet.box(rect, faded(palette.line, 1 if action else 0.4), radius, outline=1)
        sheet.text(
            rect.inset(4, 0), label, style, palette.text if action else faded(palette.muted, 0.72), "centre"
        )
    if action:
        sheet.control(Control(name, rect, action))
        ring(sheet, name, rect, radius)


def button_width(sheet: Sheet, label: str) -> float:
    return max(HEIGHT, sheet.width(label, STRONG) + (28 if len(label) > 1 else 0))


def button_row(sheet: Sheet, rect: Rect, actions: Mapping[str, Action | None], right: bool = False) -> Rect:
    """Buttons as wide as their labels, from one end of a row. Gives what is left of the row."""
    total = sum(button_width(sheet, label) + 6 for label in actions) - 6
    row, rest = rect.cut_right(total, 8) if right else rect.cut_left(total, 8)
    for label, action in actions.items():
        place, row = row.cut_left(button_width(sheet, label), 6)
        button(sheet, place, label, action)
    return rest


def area(sheet: Sheet, rect: Rect, name: str, action: Action, radius: float = 14) -> None:
    """Makes something that is already drawn answer to a click."""
    sheet.control(Control(name, rect, action))
    if sheet.hovered(name):
        sheet.box(rect, faded(CREAM, 0.55), radius, outline=1.5)
    ring(sheet, name, rect, radius)


def choice(
    sheet: Sheet, rect: Rect, name: str, options: Mapping[str, T], value: T, choose: Callable[[T], object]
) -> None:
    """One of a few, all in sight."""
    for place, (label, option) in zip(rect.columns(len(options), 6), options.items(), strict=True):
        button(sheet, place, label, partial(choose, option), f"{name}: {label}", option == value, Style(14))


def stepper(
    sheet: Sheet,
    rect: Rect,
    name: str,
    options: Sequence[tuple[str, T]],
    value: T,
    choose: Callable[[T], object],
) -> None:
    """One of many, stepped through with two arrows."""
    at = next((index for index, (_, option) in enumerate(options) if option == value), 0)
    sheet.box(rect, faded(sheet.palette.raised, 0.55), rect.h / 2)
    left, rest = rect.cut_left(rect.h)
    right, middle = rest.cut_right(rect.h)
    for place, label, step in ((left, "‹", -1), (right, "›", 1)):
        action = partial(choose, options[(at + step) % len(options)][1])
        button(sheet, place.inset(2), label, action, f"{name} {label}", style=Style(19))
    sheet.text(middle.inset(2, 0), options[at][0], BODY, align="centre")


def switch(column: Column, label: str, on: bool, flip: Callable[[bool], object], note: str = "") -> None:
    sheet = column.sheet
    rect = column.row(30, 0 if note else 8)
    track, words = rect.cut_right(46, 10)
    track = track.inset(0, 3)
    sheet.text(words, label, STRONG if note else BODY)
    sheet.box(track, _ground(sheet, label, CREAM if on else sheet.palette.raised), 12)
    sheet.box(track, sheet.palette.line, 12, outline=1)
    knob = (track.cut_right(24) if on else track.cut_left(24))[0].inset(4)
    sheet.box(knob, INK if on else sheet.palette.muted, 8)
    sheet.control(Control(label, rect, partial(flip, not on)))
    ring(sheet, label, track, 12)
    if note:
        column.note(note, 10)


def labelled(column: Column, label: str, share: float = 0.42) -> Rect:
    """A row with a label at its left. Gives the room at its right."""
    words, rest = column.row(HEIGHT).cut_left(column.rect.w * share, 8)
    column.sheet.text(words, label)
    return rest


def opener(column: Column, label: str, chosen: str, action: Action) -> None:
    """A labelled row whose button says what is chosen, and opens a dialog to change it."""
    button(column.sheet, labelled(column, label), f"{chosen}…", action, label.lower())


def progress(sheet: Sheet, rect: Rect, share: float) -> None:
    track = Rect.around(rect.centre, rect.w, 6)
    sheet.box(track, sheet.palette.raised, 3)
    sheet.box(track._replace(w=max(6, track.w * share)), GOLD, 3)


def slider(
    sheet: Sheet, rect: Rect, name: str, value: int, most: int, choose: Callable[[int], object]
) -> None:
    def key(pressed: str) -> bool:
        if step := {"left": -1, "right": 1}.get(pressed):
            choose(int(clamp(value + step, 0, most)))
        return bool(step)

    track = rect.inset(9, 0)
    share = value / max(1, most)
    progress(sheet, track, share)
    knob = Rect.around((track.x + track.w * share, track.centre[1]), 18)
    sheet.box(knob, _ground(sheet, name, CREAM), 9)
    sheet.control(
        Control(name, rect, key=key, slide=lambda x: choose(round(clamp((x * rect.w - 9) / track.w) * most)))
    )
    ring(sheet, name, knob, 9)


def heading(column: Column, text: str) -> None:
    column.space(8 if column.used else 0)
    column.sheet.text(column.row(20, 6), text.upper(), SMALL._replace(size=12, bold=True), GOLD)


def notice(sheet: Sheet, text: str) -> Sheet:
    width = min(sheet.width(text) + 4, 620, sheet.area.w - 80)
    height = min(8, len(sheet.lines(text, width))) * BODY.line
    words = Rect(sheet.area.centre[0] - width / 2, sheet.area.bottom - 88 - height, width, height)
    sheet.panel(words.inset(-18, -11), CREAM, 12)
    sheet.paragraph(words, text, BODY, INK, "centre")
    return sheet
