"""Finding controls by pointer and by key."""

from privet.gui.toolkit.geometry import Point, clamp, nearest_towards
from privet.gui.toolkit.layout import HAIR, MARGIN
from privet.gui.toolkit.layout_frame import Control, Sheet

ARROWS = ("left", "right", "up", "down")


def control_at(sheet: Sheet, point: Point) -> Control | None:
    for control in reversed(sheet.controls.values()):
        if not control.on_board and control.rect.within(control.clip or sheet.area).holds(point):
            return control
    return None


def focused(sheet: Sheet) -> Control | None:
    return sheet.controls.get(sheet.attention.focus or "")


def focus_on(sheet: Sheet, control: Control, by_keys: bool = True) -> None:
    sheet.attention.focus, sheet.attention.by_keys = control.id, by_keys
    if control.region and by_keys:
        rect, _ = sheet.regions[control.region]
        wanted = control.rect.inset(0, -min(40, rect.h / 4))
        scroll(sheet, control.region, min(0, wanted.y - rect.y) or max(0, wanted.bottom - rect.bottom))
    if control.focused:
        control.focused()


def tab(sheet: Sheet, step: int) -> None:
    if names := [name for name, control in sheet.controls.items() if not control.keyless]:
        now = sheet.attention.focus
        index = names.index(now) + step if now in names and now else min(step, 0)
        focus_on(sheet, sheet.controls[names[index % len(names)]])


def arrow(sheet: Sheet, direction: str, among: list[Control]) -> bool:
    """Move the focus across the screen; false if nothing lies that way."""
    now = focused(sheet)
    if now not in among or now is None:
        if among:
            focus_on(sheet, among[0])
        return bool(among)
    # A scrolled control may lie beyond one that is fixed, so its own region comes first.
    for group in ([each for each in among if each.region == now.region], among):
        index = nearest_towards(now.rect.centre, direction, [each.rect.centre for each in group])
        if index is not None:
            focus_on(sheet, group[index])
            return True
    return False


def scroll(sheet: Sheet, region: str, distance: float) -> bool:
    scrolled = sheet.attention.scrolled
    before = scrolled.get(region, 0)
    scrolled[region] = clamp(before + distance, 0, sheet.regions[region][1])
    return scrolled[region] != before


def region_at(sheet: Sheet, point: Point) -> str | None:
    return next((name for name, (rect, _) in sheet.regions.items() if rect.inset(-MARGIN).holds(point)), None)


def scroll_bar_at(sheet: Sheet, point: Point) -> str | None:
    bars = (name for name, (rect, hidden) in sheet.regions.items() if hidden and point[0] > rect.right + HAIR)
    return next((name for name in bars if name == region_at(sheet, point)), None)


def scroll_to(sheet: Sheet, region: str, y: float) -> None:
    rect, hidden = sheet.regions[region]
    sheet.attention.scrolled[region] = hidden * clamp((y - rect.y - 20) / max(1, rect.h - 40))
