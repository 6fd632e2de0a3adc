"""Plays a game as a screen reader would, through AT-SPI alone, and reports what was announced.

It runs on Debian's Python, which has pyatspi, in a D-Bus session of its own. Its arguments are a file for
the report, the title, the buttons that make the game short (with "/" between), and the command to run.
"""

import json
import re
import subprocess
import sys
import time
from contextlib import suppress

import pyatspi
from gi.repository import GLib

PATIENCE = 60  # seconds; it only keeps a failure from hanging
heard, focused = [], []


def walk(node):
    for child in filter(None, node):
        yield child
        yield from walk(child)


def find(*patterns, description=None):
    """Wait for a control whose name matches a pattern. Earlier patterns are preferred."""
    deadline, names = time.monotonic() + PATIENCE, []
    while time.monotonic() < deadline and game.poll() is None:
        while GLib.MainContext.default().iteration(False):
            pass
        with suppress(GLib.Error, LookupError):  # the screen may change while it is read
            nodes = [
                each for each in walk(pyatspi.Registry.getDesktop(0)) if "Action" in each.get_interfaces()
            ]
            names = [each.name for each in nodes]
            for pattern in patterns:
                for node, name in [*zip(nodes, names, strict=True)][::-1]:
                    if re.match(pattern, name) and description in (None, node.description):
                        return node, name
        time.sleep(0.02)
    sys.exit(f"None of {patterns} is among {names}. Last heard: {heard[-3:]}")


def press(node):
    """Focus a control and press it, and wait until that is announced or the control has gone."""
    before = len(heard)
    with suppress(GLib.Error):
        node.queryComponent().grabFocus()
        node.queryAction().doAction(0)
    deadline = time.monotonic() + 0.3
    while len(heard) == before and time.monotonic() < deadline:
        GLib.MainContext.default().iteration(False) or time.sleep(0.005)


def play(title, short):
    press(find("New game", description=title)[0])
    for name in (*short.split("/"), "Start"):
        press(find(name)[0])
    tried = []  # hexes, on this card. A second press would take the die back
    while True:
        hexes = [rf"(?!({'|'.join(tried)})$)[A-Z]\d+$"] if len(tried) < 2 else []
        cubes = [r"[a-f][1-6]:.*Fits", r"[a-f][1-6]:", r"\w+ \d$"]
        node, name = find("Play again", *cubes, *hexes, "Done", r"Card \d", r"[A-Z]\d+$")
        if name == "Play again":
            return
        tried = [*tried, name] if re.match(r"[A-Z]\d", name) else []
        press(node)


def on_focus(event):
    with suppress(GLib.Error):
        focused.extend([event.source.name] * event.detail1)


report, title, short, *command = sys.argv[1:]
for setting in ("IsEnabled", "ScreenReaderEnabled"):
    words = "gdbus call -e -d org.a11y.Bus -o /org/a11y/bus -m org.freedesktop.DBus.Properties.Set"
    subprocess.run([*words.split(), "org.a11y.Status", setting, "<true>"], check=True, capture_output=True)
pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
with subprocess.Popen(command) as game:
    try:
        play(title, short)
        press(find("Menu")[0])
    finally:
        game.terminate()
with open(report, "w", encoding="utf-8") as file:
    json.dump({"heard": heard, "focused": focused}, file)
