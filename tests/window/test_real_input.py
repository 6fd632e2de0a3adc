"""The installed command under a real X server's mouse and keys, which no other test passes through."""

import os
import subprocess
import sys
import time

import pytest

from privet.app.host import Unseen
from privet.app.screens.play import Play
from privet.app.shell import Shell
from privet.home.library import read_entry, saved_paths
from privet.home.sitting import Sitting

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xdotool is for X11")


@pytest.fixture
def own_display():
    """Of its own, so that other tests' windows never get these keys."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


def wait_for(moves):
    deadline = time.monotonic() + 60
    while [read_entry(path).match.moves for path in saved_paths()] != [moves]:
        assert time.monotonic() < deadline, f"the saved game never came to {moves}"
        time.sleep(0.05)


def middle_of_the_map():
    """In the window that opens on a screen of this size."""
    shell = Shell(Unseen(), (1280, 688))
    screen = Play(shell, Sitting(read_entry(saved_paths()[0]).match, None))
    shell.sheet(screen)
    return map(round, screen.table.camera.project((0, 0, 0))[0])


def test_mouse_and_keys_reach_the_saved_game(own_display, privet_home):
    def xdotool(words):
        subprocess.run(["xdotool", *words.split()], env=own_display, check=True, timeout=60)

    (privet_home / "settings.json").write_text('{"speed": 0}')
    command = [sys.executable, "-m", "privet", "play", "--game", "species", "--seed", "1"]
    with subprocess.Popen(command, env=own_display, stderr=subprocess.PIPE, text=True) as game:
        try:
            wait_for(["card 1"])
            x, y = middle_of_the_map()
            xdotool(f"search --sync --onlyvisible --name ^Privet$ mousemove --window %1 {x} {y} click 1")
            wait_for(["card 1", "place 0,0"])
            xdotool("key ctrl+z")
            wait_for(["card 1"])
            xdotool("key Tab Tab Tab shift+Tab d a space")
            wait_for(["card 1", "place 1,-5"])
        finally:
            game.terminate()
        assert game.stderr.read() == ""
