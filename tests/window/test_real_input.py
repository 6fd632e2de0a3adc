"""The installed command under a real X server's mouse and keys, which no other test passes through."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from privet.app.application import Application
from privet.app.screens.play import Play
from privet.core.settings import Settings
from privet.referee.referee import Referee
from privet.storage.library import read_entry, saved_paths
from privet.storage.saved_match import SavedMatch
from privet.storage.settings import save_settings
from privet.ui.host import Unseen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xdotool is for X11")
SCREEN, WINDOW = (1366, 768), (1280, 688)  # and the window that opens on it


@pytest.fixture
def display():
    """Of its own, so that other tests' windows never get these keys."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


def xdotool(display, words):
    subprocess.run(["xdotool", *words.split()], env=display, check=True, timeout=60)


@contextmanager
def privet(display, words=""):
    command = [sys.executable, "-m", "privet", *words.split()]
    with subprocess.Popen(command, env=display, stderr=subprocess.PIPE, text=True) as game:
        try:
            yield
        finally:
            game.terminate()
        assert game.stderr.read() == ""


def wait_for(wanted, look):
    deadline = time.monotonic() + 60
    while (found := look()) != [wanted]:
        assert time.monotonic() < deadline, f"it stays at {found}"
        time.sleep(0.05)


def wait_for_game(part, wanted):
    wait_for(wanted, lambda: [getattr(read_entry(path).match, part) for path in saved_paths()])


def wait_for_window(display, full_screen=False):
    """Leaves the pointer over it."""
    command = ["xdotool", "search", "--onlyvisible", "--name", "^Privet$", "getwindowgeometry"]
    size = "{}x{}".format(*(SCREEN if full_screen else WINDOW))
    wait_for(
        size, lambda: subprocess.run(command, env=display, capture_output=True, text=True).stdout.split()[-1:]
    )
    xdotool(display, "mousemove 9 9 sleep 1")  # a window is in sight a moment before it listens


def middle_of_the_map():
    shell = Application(Unseen(), WINDOW)
    screen = Play(shell, Referee(SavedMatch(read_entry(saved_paths()[0]).match, None)))
    return map(round, screen.controller.camera(screen.viewport).project((0, 0, 0))[0])


def test_mouse_and_keys_reach_the_saved_game(display):
    save_settings(Settings(speed=0))
    with privet(display, "play --game species --seed 1"):
        wait_for_game("moves", ["card 1"])
        wait_for_window(display)
        xdotool(display, "mousemove {} {} click 1".format(*middle_of_the_map()))
        wait_for_game("moves", ["card 1", "place 0,0"])
        xdotool(display, "key ctrl+z")
        wait_for_game("moves", ["card 1"])
        xdotool(display, "key Tab Tab Tab shift+Tab d a space")
        wait_for_game("moves", ["card 1", "place 1,-5"])


@pytest.mark.parametrize("full_screen", [False, True])
def test_an_accent_can_be_typed_with_a_dead_key(display, full_screen):
    save_settings(Settings(lesson_offered=True, full_screen=full_screen))
    subprocess.run(["setxkbmap", "fr"], env=display, check=True)
    with privet(display | {"LC_ALL": "C.UTF-8"}):
        wait_for_window(display, full_screen)
        xdotool(display, "key Return Tab Tab Tab Tab dead_circumflex e Return")
        wait_for_game("names", ("ê", "North"))


def test_f11_fills_the_screen_and_returns(display):
    with privet(display, "play"):
        wait_for_window(display)
        for full_screen in (True, False):
            xdotool(display, "key F11")
            wait_for_window(display, full_screen)
