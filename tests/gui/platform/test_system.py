"""Keys, monitors and time, as the window meets them."""

import sys
from types import SimpleNamespace

import pytest

from privet.gui.screens.application import UnsavedWarning
from privet.gui.screens.routes import To
from privet.gui.toolkit.geometry import Rect


def test_frames_that_cost_8_ms_come_no_faster_than_60_a_second(window, own_clock, monkeypatch):
    (clock, now), frames = own_clock, []

    def draw(frame):
        frames.append(now[0])
        now[0] += 0.008

    monkeypatch.setattr(window.renderer, "draw", draw)
    monkeypatch.setattr(window, "flip", lambda: None)
    monkeypatch.setattr(window.shell, "advance", lambda seconds: True)
    window.draw()
    while now[0] < frames[0] + 2:
        clock.tick()
        now[0] += clock.get_sleep_time(True) + 1e-5
    assert 119 <= len(frames) <= 122


@pytest.mark.skipif(sys.platform != "linux", reason="other systems look up the monitor themselves")
def test_full_screen_fills_the_monitor_that_the_window_is_on(window, monkeypatch):
    import pyglet

    halves = [SimpleNamespace(x=x, y=0, width=600, height=500) for x in (0, 600)]
    monkeypatch.setattr(window.display, "get_screens", lambda: halves)
    monkeypatch.setattr(window, "_ask_manager", lambda *_: False)
    window.put(Rect(550, 40, 400, 300))
    for full, wanted in ((True, (600, 0, 600, 500)), (False, (550, 40, 400, 300))):
        window.fill_screen(full)
        pyglet.clock.tick()
        assert window.whereabouts() == wanted


def test_closing_asks_about_an_unsaved_game(window, driver, monkeypatch):
    """A Mac's Cmd-Q sends the same event, and goes ahead only if the window then leaves."""
    left = []
    monkeypatch.setattr(window, "leave", lambda: left.append(True))
    saved = driver.begin("privet").saved
    monkeypatch.setattr(type(saved), "unsaved", True, raising=False)
    driver.send("on_close")
    assert isinstance(driver.screen, UnsavedWarning) and not left
    driver.send("on_close")
    assert left


def test_a_field_takes_an_ideographic_space_and_a_non_joiner(driver):
    driver.shell.go(To.CODE)
    for character in "山\u3000田\u200c\r":
        driver.type(character)
    driver.key("ctrl+a")
    assert driver.controls["code"].selection == "山\u3000田\u200c"


def test_a_macs_keys(window, monkeypatch):
    from pyglet.window import key

    from privet.gui.platform import keyboard

    monkeypatch.setattr(keyboard, "MAC", True)
    monkeypatch.setattr(key, "MOD_ACCEL", key.MOD_COMMAND)
    assert keyboard.pressed(None, key.MOD_COMMAND, "z") == "ctrl+z"  # a Russian letter has no symbol there
    assert keyboard.pressed(key.Z, key.MOD_CTRL, "z") is None
    assert keyboard.pressed(key.LEFT, key.MOD_COMMAND | key.MOD_SHIFT, "") == "shift+home"
    assert keyboard.pressed(key.BACKSPACE, key.MOD_OPTION | key.MOD_ALT, "") == "ctrl+backspace"
    assert keyboard.pressed(key.F, key.MOD_COMMAND | key.MOD_CTRL, "f") == "f11"
