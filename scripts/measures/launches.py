"""From starting Python to the first frame of a game, beside a bare window of the same size."""

import compileall
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median

import privet
from measures.common import LAPTOP, empty_home, timed
from privet.storage.settings import WindowPlace, save_placement, save_settings

_ROUNDS = 20
# This code imports no part of the game, because the game's own order of imports is being measured.
_FIRST_FRAME = f"""
import os, pyglet.app
def run(*interval, run=pyglet.app.run):
    window, = pyglet.app.windows
    def flip(flip=window.flip):
        flip(); pyglet.gl.glFinish()
        print(open("/proc/self/statm").read().split()[1], flush=True)
        in_a_game = not hasattr(window, "shell") or window.shell.saved
        os._exit(0 if in_a_game and window.get_framebuffer_size() == {LAPTOP} else 1)
    window.flip = flip
    run(*interval)
pyglet.app.run = run
"""
BARE = f"""
pyglet.options.dpi_scaling, pyglet.options.debug_gl = "scaled", False
import numpy, pyrr, platformdirs, PIL.Image, PIL.ImageDraw, PIL.ImageFont
window, label = pyglet.window.Window{LAPTOP}, pyglet.text.Label("Privet")
window.on_draw = lambda: (window.clear(), label.draw())
pyglet.app.run(0)"""
_FOUR = "'--players', 'human,human,human,human'"
_PRIVET = f"from privet.cli import main; main(['play', {_FOUR}])"
_SPECIES = f"from privet.cli import main; main(['play', '--game', 'species', '--rule', 'seasons=4', {_FOUR}])"
_LAUNCHES = {
    "bare window": (BARE, "en"),
    "privet": (_PRIVET, "en"),
    "species": (_SPECIES, "en"),
    "privet in German": (_PRIVET, "de"),
}


def launch(code: str, language: str) -> float:
    """Returns the megabytes that are resident at the first frame."""
    variables = {"LC_ALL": "", "LC_MESSAGES": "", "LANG": "", "LANGUAGE": language}
    pages = subprocess.check_output([sys.executable, "-c", _FIRST_FRAME + code], env=os.environ | variables)
    return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6


def run() -> None:
    compileall.compile_dir(Path(privet.__file__).parent, quiet=1)  # as pip does for the libraries
    times: dict[str, list[float]] = {name: [] for name in _LAUNCHES}
    with empty_home() as home:
        save_placement(WindowPlace(0, 0, *LAPTOP, False))  # or the game would open larger, on a large screen
        save_settings(lesson_offered=True)  # a player has settings to read
        for _ in range(_ROUNDS):
            for name, each in times.items():
                each.append(timed(partial(launch, *_LAUNCHES[name])))
        assert any(home.glob("language-de.*")), "the German catalogue was not loaded"
    bare = median(times["bare window"])
    for name, each in times.items():
        print(
            f"Launch to the first frame, {name}: {median(each):.0f} ms, {median(each) / bare:.2f} of bare; "
            f"the first time, {each[0]:.0f} ms"
        )
