"""Keys as Windows reports them, sent directly, since Wine makes up scan codes for a Russian layout."""

import ctypes

import pytest

from privet.gui.screens.routes import To
from tests.gui.screens.moving import by_mouse

KEY_DOWN, KEY_UP, CHARACTER, CONTROL = 0x100, 0x101, 0x102, 0x11
WAS_DOWN = 1 << 30
SCAN_CODES = {"U": 0x16, "R": 0x13, "Z": 0x2C, "M": 0x32, "1": 0x02}


def send(window, message, code, flags=0):
    ctypes.windll.user32.SendMessageW(ctypes.c_void_p(window._hwnd), message, code, ctypes.c_ssize_t(flags))
    window.dispatch_events()


def strike(window, key, typed, repeats=0):
    flags = SCAN_CODES[key] << 16
    for count in range(1 + repeats):
        send(window, KEY_DOWN, ord(key), flags | WAS_DOWN * bool(count))
        send(window, CHARACTER, ord(typed), flags)
    send(window, KEY_UP, ord(key), flags | WAS_DOWN)


@pytest.fixture
def window(window, monkeypatch):
    monkeypatch.setattr(window, "_enable_event_queue", False)  # as in the event loop
    return window


@pytest.fixture
def match(driver):
    """Three moves in, with nothing to warn of."""
    game = driver.begin("privet")
    game.match.mark(assisted=True)
    for _ in range(3):
        by_mouse(driver, game.match.state.legal()[0])
        driver.settle()
    return game.match


def test_letters_work_under_a_russian_layout(window, driver, match):
    for key, typed, cursor in (("U", "г", 2), ("R", "к", 3)):
        strike(window, key, typed)
        driver.settle()
        assert match.cursor == cursor
    strike(window, "M", "ь")
    assert type(driver.screen).__name__ == "Moves"


def test_ctrl_z_works_under_a_russian_layout(window, match):
    keys = (ctypes.c_ubyte * 256)()
    for keys[CONTROL] in (0x80, 0):
        ctypes.windll.user32.SetKeyboardState(keys)
        strike(window, "Z", "\x1a" if keys[CONTROL] else "я")
    assert match.cursor == 2


def test_a_held_undo_repeats(window, match):
    strike(window, "U", "u", repeats=2)
    assert match.cursor == 0


def test_a_digit_needs_no_shift_under_azerty(window, monkeypatch):
    heard = []
    monkeypatch.setattr(window.inputs, "key", lambda name, held: heard.append(name))
    strike(window, "1", "&")
    assert heard == ["1"]


def test_text_with_emoji_is_copied_whole(window):
    window.set_clipboard_text("🌿🌿 hedge")
    assert window.get_clipboard_text() == "🌿🌿 hedge"


def test_an_emoji_that_comes_in_two_halves_is_one_character(window, driver):
    driver.shell.go(To.CODE)
    for half in (0xD83C, 0xDF3F):
        send(window, CHARACTER, half)
    driver.key("ctrl+a")
    assert driver.controls["code"].selection == "🌿"
