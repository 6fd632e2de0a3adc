"""Full screen, sound, closing and keys, in the real window."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from privet.gui.platform import launch
from privet.gui.screens.routes import To
from privet.gui.toolkit.forms import UnsavedWarning
from privet.gui.toolkit.geometry import Rect
from privet.storage.settings import load_settings, save_settings


@pytest.mark.skipif(sys.platform != "linux", reason="other systems look up the monitor themselves")
def test_full_screen_fills_the_monitor_that_the_window_is_on(window, monkeypatch):
    halves = [SimpleNamespace(x=x, y=0, width=600, height=500) for x in (0, 600)]
    monkeypatch.setattr(window.display, "get_screens", lambda: halves)
    monkeypatch.setattr(window, "_request_state", lambda *_: False)
    window.set_bounds(Rect(550, 40, 400, 300))
    for full, wanted in ((True, (600, 0, 600, 500)), (False, (550, 40, 400, 300))):
        window.fill_screen(full)
        assert window.bounds() == wanted


def test_a_switch_to_full_screen_that_fails_is_reported_and_not_saved(window, driver, monkeypatch):
    monkeypatch.setattr(window, "enter_full_screen", Mock(side_effect=OSError))
    driver.inputs.key("f11")
    assert "Full screen does not work" in driver.shell.notice
    assert not driver.shell.settings.full_screen and not load_settings()[0].full_screen


@pytest.mark.parametrize("switch", [Mock(side_effect=OSError), Mock()], ids=["fails", "is ignored"])
def test_a_saved_full_screen_that_does_not_work_is_tried_at_only_one_launch(window, monkeypatch, switch):
    import pyglet

    def save_and_leave(**changes):
        save_settings(**changes)
        pyglet.app.exit()

    save_settings(full_screen=True, volume=0)
    monkeypatch.setattr(type(window), "enter_full_screen", switch)
    monkeypatch.setattr("privet.gui.screens.application.save_settings", save_and_leave)
    assert launch.open_window(None) == 0
    assert switch.call_count == 1 and not load_settings()[0].full_screen


def test_an_error_from_the_audio_driver_only_silences_the_game(monkeypatch, privet_home):
    import pyglet

    from privet.gui.platform.window import Window

    def play_fail_and_play(window, dt):
        window.sound("take", 1)
        pyglet.clock.schedule_once(Mock(side_effect=OSError("the device is gone")), 0)
        pyglet.clock.schedule_once(lambda dt: (window.sound("take", 1), window.leave()), 0.01)

    media = Mock()
    monkeypatch.setattr(pyglet, "media", media)
    monkeypatch.setattr(Window, "finish_starting", play_fail_and_play)
    assert launch.open_window(None) == 0
    assert media.Player.return_value.play.call_count == 1
    (log,) = privet_home.glob("logs/*.log")
    assert "the device is gone" in log.read_text(encoding="utf-8")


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
    assert keyboard.key_name(None, key.MOD_COMMAND, "z") == "ctrl+z"  # a Russian letter has no symbol there
    assert keyboard.key_name(key.Z, key.MOD_CTRL, "z") is None
    assert keyboard.key_name(key.LEFT, key.MOD_COMMAND | key.MOD_SHIFT, "") == "shift+home"
    assert keyboard.key_name(key.BACKSPACE, key.MOD_OPTION | key.MOD_ALT, "") == "ctrl+backspace"
    assert keyboard.key_name(key.F, key.MOD_COMMAND | key.MOD_CTRL, "f") == "f11"
