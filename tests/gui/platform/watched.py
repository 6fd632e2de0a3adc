"""The command `privet`, which also writes what its window shows to a file, for a test to wait on."""

import json
import os
import signal
import sys
from pathlib import Path

from privet.cli import main
from privet.gui.platform import launch


def watch(window, report):
    import pyglet
    from pyglet.window import key

    counts = {"marks": 0, "repeats": 0}

    def on_key_press(symbol, modifiers):
        counts["marks"] += symbol == key.F12
        counts["repeats"] += window.keystroke.repeat

    def write(dt):
        shell, ui = window.shell, window.shell.ui()
        x, y, width, height = window.bounds()
        controller = getattr(shell.top, "controller", None)
        seen = counts | {
            "screen": type(shell.top).__name__,
            "window": [x, y, width, height],
            "id": window._window,
            "scale": shell.scale,
            "still": not (controller and controller.animating),
            "moves": shell.saved and shell.saved.match.moves[: shell.saved.match.cursor],
            "zoom": controller and controller.orbit.goal.zoom,
            "assisted": shell.saved and shell.saved.match.setup.assisted,
            "words": [mark.text for mark in ui.marks if hasattr(mark, "text")],
            "selection": "".join(each.selection for each in ui.controls.values()),
            "controls": {
                id: [round(side * shell.scale) for side in each.rect.moved(x / shell.scale, y / shell.scale)]
                for id, each in ui.controls.items()
            },
        }
        report.with_suffix(".new").write_text(json.dumps(seen), encoding="utf-8")
        os.replace(report.with_suffix(".new"), report)

    signal.signal(signal.SIGTERM, lambda *_: pyglet.app.exit())  # or Python warns of the worker's locks
    window.push_handlers(on_key_press)
    pyglet.clock.schedule_interval(write, 0.05)
    return window


if __name__ == "__main__":
    report, make_window = Path(sys.argv[1]), launch.make_window
    launch.make_window = lambda: watch(make_window(), report)
    sys.exit(main(sys.argv[2:]))
