"""Whole games in the real window, from the menu to the end screen."""

import subprocess
import sys

import pytest

from privet.games import load
from privet.games.hexes.rules.state import Ending
from privet.storage.library import saved_paths
from tests.folders import ROOT
from tests.gui.screens.moving import by_keys, by_mouse, play_out


def start(driver, make, *presses):
    for name in (*presses, "more", "seed"):
        driver.press(name) if make is by_mouse else (
            driver.tab_to(name),
            name != "seed" and driver.key("enter"),
        )
    driver.type("7")
    for _ in ("Done", "Start"):
        driver.press("main") if make is by_mouse else (driver.tab_to("main"), driver.key("enter"))
    driver.settle()


@pytest.mark.parametrize("make", [by_mouse, pytest.param(by_keys, marks=pytest.mark.slow)])
def test_privet_is_played_to_a_winner_whom_the_saved_record_confirms(driver, make):
    start(driver, make, "main")
    match = play_out(driver, make)
    (winner,) = load(*saved_paths()).state.winners
    assert match.state.to_go(winner) == 0
    assert f"{match.names[winner]} wins" in driver.words()


@pytest.mark.parametrize("make", [by_mouse, pytest.param(by_keys, marks=pytest.mark.slow)])
def test_invasive_species_is_played_to_the_last_block(driver, make):
    start(driver, make, "new species", "length full")
    match = play_out(driver, make)
    saved = load(*saved_paths())
    assert (saved.state.ending, saved.state.scores) == (Ending.BLOCKS, match.state.scores)
    assert {move.split()[0] for move in saved.moves} >= {"place", "line", "flank", "remove"}
    assert f"You scored {match.state.scores[0]}" in driver.words()


@pytest.mark.slow
def test_the_monkey_finds_nothing():
    script = ROOT / "scripts" / "monkey.py"
    result = subprocess.run([sys.executable, script, "--events", "1500"], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "'Play'" in result.stdout
