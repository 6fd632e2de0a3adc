"""A message in the system's own dialog, for when we have neither a window nor a console."""

import ctypes
import os
import subprocess
import sys
import textwrap
from contextlib import suppress

TITLE = "Privet"
_ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND


def _dialogs(message: str) -> list[list[str]]:
    """Commands to try in turn. The message is only ever an argument, so that it stays plain text."""
    if sys.platform == "darwin":
        script = ["on run words_", f'display alert "{TITLE}" message (item 1 of words_)', "end run"]
        return [["osascript", *(word for line in script for word in ("-e", line)), message]]
    return [
        ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={message}"],
        ["kdialog", "--title", TITLE, "--error", message],
        ["xmessage", "-center", "-title", TITLE, "-default", "okay", textwrap.fill(message, 80)],
    ]


def alert(problem: str) -> None:
    """Returns when the player has closed it, or at once if the system has no dialog to offer."""
    message = f"Privet had to stop: {problem}"
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, _ERROR_IN_FRONT)
        return
    # The package's own libraries would get in the way of the system's programs.
    variables = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    for command in _dialogs(message):
        with suppress(OSError):
            subprocess.run(command, env=variables, stderr=subprocess.DEVNULL, check=False)
            return
