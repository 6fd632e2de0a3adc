"""The code for macOS and Windows, on fakes of pyglet's window and of the system."""

import ctypes
import runpy
import sys
from unittest.mock import MagicMock, Mock

import pytest

from privet.gui.platform.placement import Placement
from privet.gui.toolkit.geometry import Rect
from tests.folders import ROOT

FULL_SCREEN_STYLE, FULL_SCREEN_PRIMARY = 1 << 14, 1 << 7


@pytest.fixture
def fake_window(monkeypatch):
    """Make one system's window. Calls to pyglet's methods are recorded in its `pyglet` attribute."""
    import pyglet.window

    import privet.gui.platform.keyboard  # noqa: F401  (it must be loaded for the real system)

    class PygletWindow:
        pyglet, _event_handlers = Mock(), Mock()
        set_fullscreen, set_icon = pyglet.set_fullscreen, pyglet.set_icon
        set_clipboard_text = pyglet.set_clipboard_text

    def make(system, module, name):
        with monkeypatch.context() as patch:
            patch.setattr(pyglet.window, "Window", PygletWindow)
            patch.setattr(ctypes, "windll", Mock(), raising=False)
            for faked in ("pyglet.app.cocoa", "pyglet.libs.darwin"):
                patch.setitem(sys.modules, faked, MagicMock())
            patch.delitem(sys.modules, f"privet.gui.platform.{module}", raising=False)
            patch.setattr(sys, "platform", system)
            return runpy.run_module(f"privet.gui.platform.{module}")[name]()

    return make


def test_a_mac_uses_the_systems_full_screen(fake_window):
    window, rect = fake_window("darwin", "cocoa", "CocoaWindow"), Rect(0, 0, 800, 600)
    window.bounds, window.display = lambda: rect, Mock()
    window.display.get_screens.return_value = [Mock(x=0, y=0, width=1440, height=900)]
    native = window._nswindow = Mock(**{"collectionBehavior.return_value": 0})
    native.styleMask = lambda: FULL_SCREEN_STYLE * (native.toggleFullScreen_.call_count % 2)
    placement = Placement(window, rect, None)
    for full in (False, True, True, False):
        placement.set_full_screen(full)
        assert window.is_full_screen() == full
    native.setCollectionBehavior_.assert_called_once_with(FULL_SCREEN_PRIMARY)
    window.pyglet.set_fullscreen.assert_not_called()


@pytest.mark.parametrize("packaged", [False, True])
def test_a_mac_package_keeps_its_own_icon(fake_window, monkeypatch, packaged):
    window = fake_window("darwin", "cocoa", "CocoaWindow")
    monkeypatch.setattr(sys, "frozen", packaged, raising=False)
    window.set_icon("small")
    assert window.pyglet.set_icon.called != packaged


@pytest.mark.parametrize("text", ["", "Zoë", "🌿🌿 hedge 👩‍👩‍👧"])
def test_copied_text_fits_the_buffer_that_pyglet_makes_on_windows(fake_window, text):
    window = fake_window("win32", "win32", "Win32Window")
    window.set_clipboard_text(text)
    (given,) = window.pyglet.set_clipboard_text.call_args.args
    buffer = given.encode("utf-16-le", "surrogatepass")[: 2 * len(given)]
    assert buffer.decode("utf-16-le") == text


@pytest.mark.parametrize(
    ("arguments", "calls"), [(["--multiprocessing-fork"], ["PostMessageW", "GetMessageW"]), (["a.json"], [])]
)
def test_a_packaged_worker_ends_the_busy_pointer_on_windows(monkeypatch, arguments, calls):
    end_busy_pointer = runpy.run_path(str(ROOT / "scripts/bundle/start.py"))["end_busy_pointer"]
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", windll := Mock(), raising=False)
        patch.setattr(sys, "argv", ["Privet.exe", *arguments])
        patch.setattr(sys, "platform", "win32")
        end_busy_pointer()
    assert [name for name, *_ in windll.user32.method_calls] == calls
