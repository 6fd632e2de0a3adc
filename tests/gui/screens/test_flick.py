"""A flick lets the view spin on and settle, and grabbing it stops it."""

from dataclasses import replace
from itertools import pairwise

import pytest

from privet.gui.scene.camera import Orbit, Pose

FRAME = 1 / 60


def flick(driver, step=20, pause=0.0, panning=False):
    """Drag across the board by `step` pixels a frame, wait `pause` seconds, and let go. Returns the yaw."""
    x, y = driver.pixel(driver.screen.viewport.frame.centre)
    driver.inputs.press((x, y), 0)
    for frame in range(1, 9):
        driver.inputs.drag((x + step * frame, y), panning, frame * FRAME)
    driver.inputs.release((x + step * 8, y), True, 8 * FRAME + pause)
    return yaw(driver)


def yaw(driver):
    return driver.screen.controller.orbit.pose.yaw


@pytest.mark.parametrize("game", ["privet", "species"])
@pytest.mark.parametrize(("step", "speed"), [(20, 1), (-20, 1), (20, 2)])
def test_a_flick_spins_on_at_the_speed_of_the_hand_and_settles(driver, game, step, speed):
    driver.shell.change_settings(speed=speed)
    driver.begin(game)
    before = yaw(driver)
    yaws = [flick(driver, step)]
    while driver.shell.advance(FRAME):
        yaws.append(yaw(driver))
    turns = [(later - earlier) / step for earlier, later in pairwise(yaws)]
    assert turns[0] == pytest.approx((yaws[0] - before) / 8 / step, rel=0.05)
    assert turns == sorted(turns, reverse=True) and 0 <= turns[-1] < 0.001
    assert 20 < len(turns) < 120


@pytest.mark.parametrize(
    ("speed", "gesture"), [(0, {}), (1, {"pause": 0.15}), (1, {"step": 2}), (1, {"panning": True})]
)
def test_no_spin_without_animation_or_after_a_pause_a_slow_drag_or_a_pan(driver, speed, gesture):
    driver.shell.change_settings(speed=speed)
    driver.begin("privet")
    released = flick(driver, **gesture)
    driver.settle()
    assert yaw(driver) == released


def test_grabbing_stops_the_spin_and_takes_nothing(driver):
    driver.shell.change_settings(one_click=True)
    game = driver.begin("privet")
    released = flick(driver)
    driver.shell.advance(0.3)
    grabbed = yaw(driver)
    driver.click(game.viewport.frame.centre)
    driver.settle()
    assert released < grabbed == pytest.approx(yaw(driver))
    assert not game.match.moves and not driver.shell.notice


def test_a_spin_is_not_disturbed_by_a_glide_that_only_tilts():
    orbits = [Orbit(Pose(0, 30)) for _ in range(2)]
    for orbit in orbits:
        orbit.spin(400)
    orbits[0].glide(replace(orbits[0].goal, pitch=20), 0.8)
    for orbit in orbits:
        orbit.advance(0.2)
    assert orbits[0].pose.yaw == orbits[1].pose.yaw > 0 and orbits[0].pose.pitch < 30
