"""Send seeded clicks, drags, keys and resizes to the real window, and check that every save is legal."""

import argparse
import os
import random
import tempfile
from collections import Counter
from concurrent.futures import wait
from contextlib import chdir
from dataclasses import replace
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pyglet

from privet.games import deal, load, seated
from privet.gui.platform import launch
from privet.gui.screens.routes import To

_SIZES = [(1280, 800), (1024, 640), (1366, 768), (800, 500), (700, 900), (320, 200), (40, 30), (1, 1)]
_TEXT = [*"123456wasdurhmvic?,.+-= ", "Zoë", "Ελένη", "Дмитрий", "[6]", "{}", "%s", "W" * 70, "12345"]
_TEXT += ["小明", "ليلى", "שרה 7", "प्रिया", "👩‍👩‍👧", "\u200d", "\u0301", "\U0010ffff"]


def write_records(folder: Path, rng: random.Random) -> list[Path]:
    """Write files to drop on the window: games at or near their end, and one that is not a record."""
    (folder / "bad.json").write_text("{")
    for number, (game, kinds) in enumerate([("privet", 2), ("privet", 4), ("species", 1), ("species", 3)]):
        match = deal(game, seated(game, ["human", "easy", "human", "expert"][:kinds]), seed=number)
        while not match.state.over:
            match.play(match.automatic() or rng.choice(match.state.legal()))
        for short in (0, 3):
            record = replace(match.record, moves=tuple(match.moves[: match.cursor - short]))
            (folder / f"{number}-{short}.json").write_text(record.dumps(), encoding="utf-8")
    return sorted(folder.glob("*.json"))


class Monkey:
    def __init__(self, seed: int, folder: Path) -> None:
        self.rng = random.Random(seed)
        self.window = launch.make_window()
        self.files = write_records(folder, self.rng)
        self.now = 0.0  # seconds
        # So that a seed repeats a run, it also decides the deals, the time, and when the worker answers.
        self._deliver = self.window.shell.worker.deliver
        patch.object(self.window.shell.worker, "deliver", lambda: None).start()
        patch.object(self.window, "event_time", lambda: self.now).start()
        patch("privet.core.rng.secrets", randbelow=self.rng.randrange).start()
        patch("privet.core.clock.today", lambda: date(2027, 3, 1)).start()
        pyglet.clock.set_default(pyglet.clock.Clock(lambda: self.now))
        self.window.shell.go(To.MENU)

    def _aim(self) -> tuple[int, int]:
        """A random point, usually on a control, cube or hex, so that the clicks reach many screens."""
        shell, rng = self.window.shell, self.rng
        controls = list(shell.ui().controls.values())
        spots = [control for control in controls if control.on_board]
        if controls and rng.random() < 0.8:
            x, y = rng.choice(spots if spots and rng.random() < 0.6 else controls).rect.centre
            return int(x * shell.scale), shell.size[1] - 1 - int(y * shell.scale)
        return rng.randint(-9, shell.size[0] + 9), rng.randint(-9, shell.size[1] + 9)

    def act(self) -> None:
        from pyglet.window import key

        rng, send = self.rng, self.window.dispatch_event
        weights = {
            "click": 46,
            "drag": 6,
            "scroll": 5,
            "key": 16,
            "motion": 8,
            "text": 16,
            "resize": 2,
            "drop": 1,
        }
        (kind,) = rng.choices(list(weights), list(weights.values()))
        x, y = self._aim()
        if kind in ("click", "drag"):
            if rng.random() < 0.8:  # the rest may be second clicks
                self.window.inputs.pause()
            button = rng.choice([1] * 9 + [4])
            send("on_mouse_motion", x, y, 0, 0)
            send("on_mouse_press", x, y, button, 0)
            for _ in range(3 * (kind == "drag")):
                x, y = x + rng.randint(-200, 200), y + rng.randint(-200, 200)
                send("on_mouse_drag", x, y, 0, 0, button, 0)
            send("on_mouse_release", x, y, button, 0)
        elif kind == "scroll":
            send("on_mouse_scroll", x, y, rng.uniform(-20, 20), rng.uniform(-20, 20))
        elif kind == "key":
            symbol = rng.choice(
                [key.ENTER, key.TAB] * 4 + [key.ESCAPE, key.F1, key.Z, key.Y, key.A, key.X, key.V, key.LCTRL]
            )
            send("on_key_press", symbol, rng.choice([0, 0, key.MOD_SHIFT, key.MOD_ACCEL]))
        elif kind == "motion":
            motions = [value for name, value in vars(key).items() if name.startswith("MOTION_")]
            send(rng.choice(["on_text_motion", "on_text_motion_select"]), rng.choice(motions))
        elif kind == "text":
            send("on_text", rng.choice(_TEXT))
        elif kind == "drop":
            send("on_file_drop", x, y, [str(rng.choice(self.files))])
        elif not self.window.is_full_screen():
            self.window.set_size(*rng.choice(_SIZES))
        self.window.dispatch_events()
        if self.window.shell.worker.busy and rng.random() < 0.2:
            wait([self.window.shell.worker._answer])
            self._deliver()
        self.now += (seconds := rng.choice([0, 0.02, 0.1, 0.5]))
        self.window.shell.advance(seconds)
        self.window.shell.frame()
        if rng.random() < 0.1:
            self.window.draw()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    # Exports go to the documents folder, and typed file names to the working one. Both must be temporary.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(
            dict.fromkeys(("HOME", "USERPROFILE", "XDG_DOCUMENTS_DIR"), folder), PRIVET_HOME=f"{folder}/home"
        )
        monkey, seen = Monkey(args.seed, Path(folder)), Counter[str]()
        try:
            for _ in range(args.events):
                monkey.act()
                seen[type(monkey.window.shell.top).__name__] += 1
                if monkey.rng.random() < 0.004:  # it seldom finds its own way out of a game
                    monkey.window.shell.go(To.MENU)
        finally:
            monkey.window.close()
        saves = [load(path) for path in Path(folder).glob("home/games/*.json")]
    print(f"{args.events} events, no exception, {len(saves)} legal records. Events by screen: {dict(seen)}")


if __name__ == "__main__":
    main()
