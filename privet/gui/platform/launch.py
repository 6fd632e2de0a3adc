"""Starts OpenGL, and then runs the window or renders one picture."""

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
from privet.gui.platform import event_loop
from privet.gui.platform.failures import explaining_failures
from privet.gui.screens.application import Application, CrashScreen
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
    """Load the fonts early, because even the page about an error needs them."""
    try:
        for bold in (False, True):
            font(16, bold)
    except OSError as error:  # Pillow's error does not name the file
        raise OSError(0, "a typeface is missing or damaged", str(asset_dir("assets") / "fonts")) from error


def _release_large_blocks() -> None:
    """Make glibc return freed textures to the system. Without a GPU they are in ordinary memory."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 2**18)


def make_window(size: tuple[int, int] | None = None) -> "Window":
    _release_large_blocks()
    with explaining_failures(offer_text=True):
        _check_typefaces()
        from privet.gui.platform.window import Window

        try:
            return Window(size)
        except Exception:
            for unfinished in list(pyglet.app.windows):  # it would stay on screen beside the error dialog
                with suppress(Exception):
                    unfinished.set_visible(False)
            raise


def _welcome_new_player(shell: Application) -> None:
    from privet.gui.screens.menu import Welcome
    from privet.storage.library import saved_paths

    if not (shell.settings.lesson_offered or saved_paths()):
        shell.open(Welcome(shell))


def open_window(saved: SavedMatch[State] | None, *routes: Route) -> int:
    """Run the window on `saved` or the menu, with `routes` opened above it. Returns the exit status."""
    window = make_window()
    gc.freeze()  # these objects live until the end, and scanning them for garbage would delay a frame
    shell = window.shell
    window.guard = shell.crash_guard

    def restore_full_screen(dt: float) -> None:
        with window.guard(), shell.reporting():
            if shell.settings.full_screen:
                window.fill_screen(True)

    try:
        with window.guard():
            shell.go(ToGame(saved) if saved else To.MENU)
            for route in routes:
                shell.go(route)
            if not (saved or routes):
                _welcome_new_player(shell)
        pyglet.clock.schedule_once(restore_full_screen, 0)  # macOS can switch only once its loop runs
        pyglet.clock.schedule_once(window.finish_starting, 0.5)
        # Not one call at midnight, because pyglet's clock may stand still while the laptop sleeps.
        pyglet.clock.schedule_interval(lambda _: shell.check_date(), 10)
        event_loop.run(on_audio_error=window.sounds.silence)
        if isinstance(shell.top, CrashScreen):
            window.renderer.draw(shell.frame())  # raises if the error page could not be shown either
    finally:
        window.close()
    return int(isinstance(shell.top, CrashScreen))


def render_picture(match: Match[State], size: tuple[int, int]) -> Image.Image:
    with explaining_failures(offer_text=False):
        _check_typefaces()
        if not _has_display():
            pyglet.options.headless = True  # draws through EGL
        from privet.gui.platform.window import gl_config
        from privet.gui.render.renderer import Renderer

        window = pyglet.window.Window(16, 16, visible=False, config=gl_config())
        renderer = Renderer()
    shell = Application(HeadlessHost(), size)
    shell.settings, shell.notice = replace(Settings(), high_contrast=shell.settings.high_contrast), None
    shell.screens = [Play(shell, Referee(SavedMatch(match, None)))]  # not entered, so no computer moves
    try:
        return renderer.picture(shell.frame())
    finally:
        window.close()
