"""Starting OpenGL, or saying why it cannot start; then the window, or one picture."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

import pyglet
from PIL import Image

from privet.app.application import Application
from privet.app.routes import To, ToGame
from privet.app.screens.crash import Crash
from privet.app.screens.play import Play
from privet.app.screens.welcome import Welcome
from privet.core.errors import PrivetError
from privet.core.game import State
from privet.core.match import Match
from privet.core.settings import Settings
from privet.referee.referee import Referee
from privet.storage.library import saved_paths
from privet.storage.saved_match import SavedMatch
from privet.ui.host import Unseen
from privet.ui.shell import Route

if TYPE_CHECKING:
    from privet.app.window import Window

_OR_TEXT = "Or play in the terminal with `privet play --text`."
_LIBRARIES = "sudo apt install libgl1 libegl1 libgl1-mesa-dri libxrender1 libfontconfig1"
_M_MMAP_THRESHOLD = -3  # from malloc.h

pyglet.options.dpi_scaling = "scaled"
pyglet.options.debug_gl = False  # it would ask OpenGL for errors after every call


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


@contextmanager
def _starting_opengl() -> Iterator[None]:
    """pyglet reports all of these at import, and only by the names of classes that we cannot import yet."""
    try:
        yield
    except Exception as error:
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            cause = "there is no display to open a window on. Run Privet on a desktop, or set DISPLAY."
        elif isinstance(error, ImportError | AttributeError | OSError):
            cause = f"a graphics library is missing ({error}). On Debian or Ubuntu: {_LIBRARIES}."
        elif type(error).__module__.startswith("pyglet"):
            cause = (
                f"Privet needs OpenGL 3.3, and this computer does not offer it ({kind}). Update the "
                "graphics driver."
            )
        else:
            raise
        raise PrivetError(f"{cause} {_OR_TEXT}") from None


def _give_back_large_blocks() -> None:
    """Without a GPU, pictures are ordinary memory, and glibc would keep those of every past window size."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 2**20)


def make_window(size: tuple[int, int] | None = None) -> "Window":
    _give_back_large_blocks()
    with _starting_opengl():
        from privet.app.window import Window

        return Window(size)


def open_window(saved: SavedMatch[State] | None, *onwards: Route) -> int:
    window = make_window()
    shell = window.shell
    window.guard = shell.surviving
    try:
        with window.guard():
            shell.go(ToGame(saved) if saved else To.MENU)
            for route in onwards:
                shell.go(route)
            if not (saved or onwards or shell.settings.lesson_offered or saved_paths()):
                shell.open(Welcome(shell))
        window.fill_screen(shell.settings.full_screen)
        pyglet.clock.schedule_once(window.warm_up, 0.5)
        # With no interval, pyglet's loop for early Apple silicon would poll flat out.
        pyglet.app.run(1 / 60 if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop" else None)
    finally:
        window.close()
    return int(isinstance(shell.top, Crash))


def render_picture(match: Match[State], size: tuple[int, int]) -> Image.Image:
    with _starting_opengl():
        if not _has_display():
            pyglet.options.headless = True  # draws through EGL
        from privet.app.window import gl_config
        from privet.render.renderer import Renderer

        window = pyglet.window.Window(16, 16, visible=False, config=gl_config())
        renderer = Renderer()
    shell = Application(Unseen(), size)
    shell.settings, shell.notice = replace(Settings(), high_contrast=shell.settings.high_contrast), None
    shell.screens = [Play(shell, Referee(SavedMatch(match, None)))]  # never entered, so that nothing plays on
    try:
        return renderer.picture(shell.frame())
    finally:
        window.close()
