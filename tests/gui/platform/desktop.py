"""A private X server for one test, with real mouse and key events from xdotool."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from tests.folders import ROOT
from tests.waiting import until


class Desktop(ExitStack):
    def __init__(self, folder, size="1366x768"):
        super().__init__()
        self.report, self.environment = folder / "seen.json", os.environ | {"LC_ALL": "C.UTF-8"}
        server = self.start(
            f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split(), stderr=subprocess.DEVNULL
        )
        self.environment["DISPLAY"] = f":{server.stdout.readline().strip()}"

    def start(self, command, **options):
        process = subprocess.Popen(
            command, env=self.environment, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", **options
        )
        self.enter_context(process)
        self.callback(process.terminate)
        return process

    def run(self, words, check=True):
        options = {"env": self.environment, "capture_output": True, "encoding": "utf-8", "timeout": 90}
        return subprocess.run(words.split(), check=check, **options).stdout

    def manage_windows(self):
        self.start(["openbox", "--sm-disable"], stderr=subprocess.DEVNULL)
        until(lambda: "Openbox" in self.run("wmctrl -m", check=False))

    @contextmanager
    def privet(self, *arguments):
        self.report.unlink(missing_ok=True)
        command = [sys.executable, "-m", "tests.gui.platform.watched", self.report, *map(str, arguments)]
        self.game = self.start(command, stderr=subprocess.PIPE)
        until(lambda: self.report.exists() or self.game.poll() is not None)
        assert self.report.exists(), self.game.stderr.read()
        x, y, *_ = self.seen["window"]
        self.run(f"xdotool mousemove {x + 9} {y + 9}")  # with no window manager, keys follow the pointer
        yield
        self.game.terminate()
        assert self.game.stderr.read() == ""

    @property
    def seen(self):
        return json.loads(self.report.read_text(encoding="utf-8"))

    def wait(self, **wanted):
        def found():
            return {name: value for name, value in self.seen.items() if name in wanted}

        until(lambda: found() == wanted, found)

    def do(self, words):
        """Run xdotool, and return what shows afterwards. An unused key, F12, marks the end of the input."""
        marks = self.seen["marks"]
        self.run(f"xdotool {words} key F12")
        self.wait(marks=marks + 1, still=True)
        return self.seen

    def over(self, control, along=0.5):
        """An xdotool command that moves to a control, and waits too long for a double click."""
        x, y, width, height = self.seen["controls"][control]
        return f"mousemove {round(x + width * along)} {round(y + height / 2)} sleep 0.55"

    def hold(self, keys, repeats):
        repeats += self.seen["repeats"]
        self.run(f"xdotool keydown {keys}")
        until(lambda: self.seen["repeats"] >= repeats)
        return self.do(f"keyup {keys}")
