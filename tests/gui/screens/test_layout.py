"""No screen overlaps, overflows or cuts its words short, and all of its text can be read."""

import re
from collections import deque
from dataclasses import is_dataclass
from itertools import combinations, pairwise

import pytest

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout_frame import Box, DrawSprite, LayoutFrame, Text
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import blend, contrast, faded
from tests.gui.screens.walk import LONG_NAME, TYPED, walk

WINDOWS = {
    "1024x640": ((1024, 640), 1, {}),
    "1366x768": ((1366, 768), 1, {"high_contrast": True}),
    "2560x1600 at double density": ((2560, 1600), 2, {}),
    "1366x768 at 150%": ((1366, 768), 1, {"size": 150}),
    "1366x768 at 200%": ((1366, 768), 1, {"size": 200}),
}


def overlap(one, other):
    shared = one.within(other)
    return shared.w > 1 and shared.h > 1


def ground_of(words, ui):
    """The colour behind some words, at worst: the felt is taken where it is brightest."""
    colour = ui.felt
    for mark in ui.marks:
        if mark is words:
            return colour
        if (
            isinstance(mark, Box)
            and not (mark.outline or mark.blur)
            and mark.rect.within(mark.clip).holds(words.rect.centre)
        ):
            colour = blend(colour, (*mark.fill[:3], 1), mark.fill[3])
    raise AssertionError


def faults(ui):
    things = [mark for mark in ui.marks if isinstance(mark, Text | DrawSprite)]
    words = [mark for mark in things if isinstance(mark, Text) and mark.clip.holds(mark.rect.centre)]
    controls = [each for each in ui.controls.values() if not each.on_board]
    for each in things + controls:
        rect, clip = each.rect.inset(0.6), each.clip
        scrolls = clip != ui.area
        if (
            rect.x < clip.x
            or rect.right > clip.right
            or not (scrolls or (rect.y >= 0 and rect.bottom <= clip.bottom))
        ):
            yield f"overflows: {each}"
    for one, other in combinations(controls, 2):
        if overlap(one.rect.within(one.clip), other.rect.within(other.clip)):
            yield f"controls overlap: {one.id} and {other.id}"
    for one, other in pairwise(each for each in controls if not each.keyless):
        if abs(one.rect.centre[1] - other.rect.centre[1]) < 2 and other.rect.x < one.rect.x:
            yield f"Tab goes backwards: from {one.id} to {other.id}"
    for one in words:
        for other in things:
            if one is not other and overlap(one.rect.within(one.clip), other.rect.within(other.clip)):
                yield f"words overlap: {one.text!r} and {getattr(other, 'text', 'a picture')!r}"
        if re.search(r"\[[1-6]\]", one.text):
            yield f"a die is spelt out: {one.text!r}"
        ground = ground_of(one, ui)
        if (ratio := contrast(blend(ground, faded(one.colour, 1), one.colour[3]), ground)) < 4.5:
            yield f"contrast of {ratio:.1f}: {one.text!r}"
    for text in ui.shortened:
        if LONG_NAME[:8] not in text and TYPED[-8:] not in text:
            yield f"cut short: {text!r}"


@pytest.mark.parametrize(
    "window", [pytest.param(name, marks=[pytest.mark.slow] * (at > 1)) for at, name in enumerate(WINDOWS)]
)
def test_every_screen_fits(driver, window):
    size, density, settings = WINDOWS[window]
    driver.shell.resize(size, density)
    driver.shell.change_settings(**settings)
    found, screens = {}, 0
    for name in walk(driver):
        screens += 1
        found |= dict.fromkeys(faults(driver.shell.ui()), name)
    assert screens > 70
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())


def test_the_check_sees_each_kind_of_fault(driver):
    ui = driver.shell.ui().blank()
    corner = ui.area._replace(w=90, h=20)
    ui.text(corner, "Far too long for its place")
    ui.text(corner, "Dim", colour=ui.palette.line)
    ui.text(corner.moved(-20, 50), "Outside")
    assert {fault.split()[0] for fault in faults(ui)} == {"cut", "words", "contrast", "overflows:"}


def snapshot(value, met):
    """All that a screen holds, however deep. A cache holds only what could be made again."""
    if isinstance(value, Shell | Cache) or callable(value) or id(value) in met:
        return None
    if isinstance(value, dict):
        return {key: snapshot(each, met) for key, each in value.items()}
    if isinstance(value, list | set | deque):
        return [snapshot(each, met) for each in value]
    if hasattr(value, "__dict__") and not (is_dataclass(value) and value.__dataclass_params__.frozen):
        return snapshot(vars(value), met | {id(value)})
    return value


def test_laying_out_and_drawing_change_no_state(driver):
    for name in walk(driver):
        screen, before = driver.screen, snapshot(driver.screen, set())
        ui = LayoutFrame(
            Rect(0, 0, 700, 400), 1, driver.shell.palette, screen.focus_state
        )  # a size it has not had
        screen.lay_out(ui)
        screen.scenery(ui), screen.effects(ui)
        assert snapshot(screen, set()) == before, name
