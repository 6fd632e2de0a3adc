"""Starting OpenGL; then the window, or one picture."""

import ctypes
import gc
import os
import sys
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

import pyglet
from PIL import Image

from privet.core.files import asset_dir
from privet.core.game import State
from privet.core.match import Match
from privet.core.settings import Settings
from privet.gui.platform.failures import starting
from privet.gui.screens.application import Application
from privet.gui.screens.crash import CrashScreen
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import To, ToGame
from privet.gui.toolkit.shell import HeadlessHost, Route
from privet.gui.toolkit.text.bundled_font import font
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

if TYPE_CHECKING:
    from privet.gui.platform.window import Window

_M_MMAP_THRESHOLD = -3  # from malloc.h

pyglet.options.dpi_scaling = "scaled"
pyglet.options.debug_gl = False  # it would ask OpenGL for errors after every call
if sys.platform == "linux":
    pyglet.options.shadow_window = False  # a hidden second window, which only other systems need


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


def _check_typefaces() -> None:
    """Now, because without them not even the page about an error can be drawn."""
    try:
        for bold in (False, True):
            font(16, bold)
    except OSError as error:  # Pillow's names no file
        raise OSError(0, "a typeface is missing or damaged", str(asset_dir("assets") / "fonts")) from error


def _give_back_large_blocks() -> None:
    """Without a GPU, pictures are ordinary memory, and glibc would keep those of every past window size."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 2**18)


def make_window(size: tuple[int, int] | None = None) -> "Window":
    _give_back_large_blocks()
    with starting(offer_text=True):
        _check_typefaces()
        from privet.gui.platform.window import Window

        try:
            return Window(size)
        except Exception:
            for unfinished in list(pyglet.app.windows):  # it would stand, dead, beside the dialog
                with suppress(Exception):
                    unfinished.set_visible(False)
            raise


def _welcome(shell: Application) -> None:
    from privet.gui.screens.welcome import Welcome
    from privet.storage.library import saved_paths

    if not (shell.settings.lesson_offered or saved_paths()):
        shell.open(Welcome(shell))


def open_window(saved: SavedMatch[State] | None, *onwards: Route) -> int:
    window = make_window()
    gc.freeze()  # what is loaded by now stays, and looking through it all would hold up a frame
    shell = window.shell
    window.guard = shell.crash_guard
    try:
        with window.guard():
            shell.go(ToGame(saved) if saved else To.MENU)
            for route in onwards:
                shell.go(route)
            if not (saved or onwards):
                _welcome(shell)
        window.fill_screen(shell.settings.full_screen)
        pyglet.clock.schedule_once(window.warm_up, 0.5)
        # With no interval, pyglet's loop for early Apple silicon would poll flat out.
        pyglet.app.run(1 / 60 if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop" else None)
        if isinstance(shell.top, CrashScreen):
            window.renderer.draw(shell.frame())  # if even that page fails, nobody has seen it: raise instead
    finally:
        window.close()
    return int(isinstance(shell.top, CrashScreen))


def render_picture(match: Match[State], size: tuple[int, int]) -> Image.Image:
    with starting(offer_text=False):
        _check_typefaces()
        if not _has_display():
            pyglet.options.headless = True  # draws through EGL
        from privet.gui.platform.window import gl_config
        from privet.gui.render.renderer import Renderer

        window = pyglet.window.Window(16, 16, visible=False, config=gl_config())
        renderer = Renderer()
    shell = Application(HeadlessHost(), size)
    shell.settings, shell.notice = replace(Settings(), high_contrast=shell.settings.high_contrast), None
    shell.screens = [Play(shell, Referee(SavedMatch(match, None)))]  # never entered, so that nothing plays on
    try:
        return renderer.picture(shell.frame())
    finally:
        window.close()
