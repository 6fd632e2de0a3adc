"""The installed command under a real X server's mouse and keys, which no other test passes through."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from privet.app.host import Unseen
from privet.app.screens.play import Play
from privet.app.shell import Shell
from privet.home.library import read_entry, saved_paths
from privet.home.sitting import Sitting

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xdotool is for X11")
POINT_AT = "xdotool search --sync --onlyvisible --name ^Privet$ mousemove --window %1"


@pytest.fixture
def own_display():
    """Of its own, so that other tests' windows never get these keys."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


@pytest.fixture
def run(own_display):
    """Runs a command on that display."""
    return lambda words: subprocess.run(words.split(), env=own_display, check=True, timeout=60)


@contextmanager
def privet(display, words=""):
    command = [sys.executable, "-m", "privet", *words.split()]
    with subprocess.Popen(command, env=display, stderr=subprocess.PIPE, text=True) as game:
        try:
            yield
        finally:
            game.terminate()
        assert game.stderr.read() == ""


def wait_for(wanted, part="moves"):
    deadline = time.monotonic() + 60
    while (saved := [getattr(read_entry(path).match, part) for path in saved_paths()]) != [wanted]:
        assert time.monotonic() < deadline, f"the saved game stays at {saved}"
        time.sleep(0.05)


def middle_of_the_map():
    """In the window that opens on a screen of this size."""
    shell = Shell(Unseen(), (1280, 688))
    screen = Play(shell, Sitting(read_entry(saved_paths()[0]).match, None))
    shell.sheet(screen)
    return map(round, screen.table.camera.project((0, 0, 0))[0])


def test_mouse_and_keys_reach_the_saved_game(own_display, run, privet_home):
    (privet_home / "settings.json").write_text('{"speed": 0}')
    with privet(own_display, "play --game species --seed 1"):
        wait_for(["card 1"])
        x, y = middle_of_the_map()
        run(f"{POINT_AT} {x} {y} click 1")
        wait_for(["card 1", "place 0,0"])
        run("xdotool key ctrl+z")
        wait_for(["card 1"])
        run("xdotool key Tab Tab Tab shift+Tab d a space")
        wait_for(["card 1", "place 1,-5"])


def test_an_accent_can_be_typed_with_a_dead_key(own_display, run, privet_home):
    (privet_home / "settings.json").write_text('{"lesson_offered": true}')
    run("setxkbmap fr")
    with privet(own_display | {"LC_ALL": "C.UTF-8"}):
        run(f"{POINT_AT} 9 9 sleep 1 key Return Tab Tab Tab Tab dead_circumflex e Return")
        wait_for(("ê", "North"), "names")
