"""Finding the control under the pointer, moving the keyboard focus, and scrolling."""

from privet.gui.toolkit.geometry import Point, clamp, nearest_towards
from privet.gui.toolkit.layout import HAIR, MARGIN
from privet.gui.toolkit.layout_frame import Control, LayoutFrame

ARROWS = ("left", "right", "up", "down")


def control_at(ui: LayoutFrame, point: Point) -> Control | None:
    for control in reversed(ui.controls.values()):
        if not control.on_board and control.rect.within(control.clip or ui.area).holds(point):
            return control
    return None


def focused(ui: LayoutFrame) -> Control | None:
    return ui.controls.get(ui.focus_state.focus or "")


def focus_on(ui: LayoutFrame, control: Control) -> None:
    ui.focus_state.focus, ui.focus_state.by_keys = control.id, True
    if control.region:
        rect, _ = ui.regions[control.region]
        wanted = control.rect.inset(0, -min(40, rect.h / 4))
        scroll(ui, control.region, min(0, wanted.y - rect.y) or max(0, wanted.bottom - rect.bottom))
    if control.focused:
        control.focused()


def tab(ui: LayoutFrame, step: int) -> None:
    if names := [name for name, control in ui.controls.items() if not control.keyless]:
        now = ui.focus_state.focus
        index = names.index(now) + step if now in names and now else min(step, 0)
        focus_on(ui, ui.controls[names[index % len(names)]])


def arrow(ui: LayoutFrame, direction: str, among: list[Control]) -> bool:
    """Move the focus in a direction. Returns False if no control lies that way."""
    now = focused(ui)
    if now not in among or now is None:
        if among:
            focus_on(ui, among[0])
        return bool(among)
    # Look in the same scrolling region first, or a fixed button would win over rows that are scrolled away.
    for group in ([each for each in among if each.region == now.region], among):
        index = nearest_towards(now.rect.centre, direction, [each.rect.centre for each in group])
        if index is not None:
            focus_on(ui, group[index])
            return True
    return False


def scroll(ui: LayoutFrame, region: str, distance: float) -> bool:
    scrolled = ui.focus_state.scrolled
    before = scrolled.get(region, 0)
    scrolled[region] = clamp(before + distance, 0, ui.regions[region][1])
    return scrolled[region] != before


def region_at(ui: LayoutFrame, point: Point) -> str | None:
    return next((name for name, (rect, _) in ui.regions.items() if rect.inset(-MARGIN).holds(point)), None)


def scroll_bar_at(ui: LayoutFrame, point: Point) -> str | None:
    bars = (name for name, (rect, hidden) in ui.regions.items() if hidden and point[0] > rect.right + HAIR)
    return next((name for name in bars if name == region_at(ui, point)), None)


def scroll_to(ui: LayoutFrame, region: str, y: float) -> None:
    rect, hidden = ui.regions[region]
    ui.focus_state.scrolled[region] = hidden * clamp((y - rect.y - 20) / max(1, rect.h - 40))
