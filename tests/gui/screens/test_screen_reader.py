"""What a screen reader is told: a name for every control, what happens, and nothing that is hidden."""

import re

from privet.gui.toolkit import accessible
from privet.gui.toolkit.layout_frame import Control
from tests.gui.screens.tour import tour


def controls(driver):
    return {each.id: each for each in accessible.items(driver.shell.ui()) if isinstance(each, Control)}


def test_every_control_on_every_screen_has_a_name(driver):
    nameless, screens = {}, 0
    for screen in tour(driver):
        screens += 1
        named = controls(driver)
        assert named.keys() >= driver.controls.keys()
        nameless |= {id: screen for id, each in named.items() if not re.search(r"\w", each.name)}
    assert screens > 70
    assert not nameless, nameless
