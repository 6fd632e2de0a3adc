"""Why the window could not start, and what a player on this system can do about it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from privet.core.errors import PrivetError
from privet.gui.render.errors import ShaderError
from privet.storage.crash import write_log

# These are matched by name, because pyglet raises them while the modules that hold them are being imported.
_NO_DISPLAY = "NoSuchDisplayException"
_OLD_OPENGL = {
    "ConfigException",
    "ContextException",
    "GLXInfoException",
    "MissingFunctionException",
    "NoSuchConfigException",
    "WGLInfoException",
}
_DEBIAN = "On Debian or Ubuntu, run `sudo apt install libgl1 libegl1 libgl1-mesa-dri libxrender1`."
_DRIVER_CURES = {
    "win32": "Install the newest graphics driver from the maker of the computer or of its graphics chip.",
    "darwin": "Update macOS, which brings the graphics driver.",
}


def _packaged() -> bool:
    return getattr(sys, "frozen", False)


def _missing_library(error: Exception) -> str | None:
    if isinstance(error, ImportError) and not error.name:  # only a missing Python module has a name
        return str(error).rstrip(".")
    if isinstance(error, AttributeError) and error.obj is None and (error.name or "").startswith("XRender"):
        return 'Library "Xrender" not found'  # pyglet goes on without it, and then calls it
    return None


def explain(error: Exception, system: str) -> str | None:
    """The cause and the cure, for a value of `sys.platform`. None for an error that we do not know."""
    kind = type(error).__name__
    driver = _DRIVER_CURES.get(system, "Update the graphics driver.")
    restore = "Unpack the whole folder again." if _packaged() else "Install Privet again."
    if kind == _NO_DISPLAY:
        return "there is no display to open a window on. Run Privet on a desktop, or set DISPLAY."
    if kind in _OLD_OPENGL:
        return f"this computer does not offer OpenGL 3.3 ({kind}). {driver}"
    if isinstance(error, ShaderError):
        return f"the graphics driver could not compile a shader ({error}). {driver}"
    if library := _missing_library(error):
        return f"a graphics library is missing ({library}). {_DRIVER_CURES.get(system, _DEBIAN)}"
    if isinstance(error, ImportError):
        return f"the Python module {error.name} is missing or damaged. {restore}"
    if isinstance(error, OSError) and error.filename:
        return f"the game's file {error.filename} cannot be read ({error.strerror}). {restore}"
    return None


@contextmanager
def explaining_failures(offer_text: bool) -> Iterator[None]:
    """Log a known failure and raise it again with its explanation. Other errors pass through."""
    try:
        yield
    except Exception as error:
        if not (cause := explain(error, sys.platform)):
            raise
        sentences = [cause]
        if offer_text and not _packaged():  # a package has no console
            sentences.append("Or play in the terminal with `privet play --text`.")
        if log := write_log(error, None):
            sentences.append(f"The details are in {log}.")
        raise PrivetError(" ".join(sentences)) from None
