"""The installed command under a real X server's mouse and keys, which no other test passes through."""

import os
import subprocess
import sys
import time

import pytest

from privet.home.library import read_entry, saved_paths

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


def test_mouse_and_keys_reach_the_saved_game(own_display, privet_home):
    def xdotool(*arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=own_display, check=True, timeout=60)

    (privet_home / "settings.json").write_text('{"speed": 0}')
    command = [sys.executable, "-m", "privet", "play", "--game", "species", "--seed", "1"]
    with subprocess.Popen(command, env=own_display, stderr=subprocess.PIPE, text=True) as game:
        try:
            wait_for(["card 1"])
            xdotool(
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "^Privet$",
                "mousemove",
                "--window",
                "%1",
                450,
                365,
                "click",
                1,
            )
            wait_for(["card 1", "place 0,0"])
            xdotool("key", "ctrl+z")
            wait_for(["card 1"])
            xdotool("key", "Tab", "Tab", "Tab", "shift+Tab", "d", "a", "space")
            wait_for(["card 1", "place 1,-5"])
        finally:
            game.terminate()
        assert game.stderr.read() == ""
