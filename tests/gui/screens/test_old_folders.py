"""Folders as each release left them open whole. That release made each one; never edit them."""

import shutil
from datetime import date

from privet.core.settings import Settings
from privet.games import load
from privet.games.cubes.sets.files import load_set
from privet.games.hexes.cards.card import load_card
from privet.games.hexes.maps.shaped import load_map
from privet.gui.screens.application import Application
from privet.gui.screens.routes import To
from privet.gui.toolkit.inputs import Inputs
from privet.gui.toolkit.shell import HeadlessHost
from privet.storage.daily import attempts
from privet.storage.people import forgotten, load_people
from privet.storage.settings import WindowPlace, load_placement, load_settings
from tests.folders import FIXTURES
from tests.gui.screens.driver import Driver


def test_a_folder_of_1_0_keeps_its_games_settings_map_card_and_cubes(privet_home):
    shutil.copytree(FIXTURES / "folder-1.0", privet_home, dirs_exist_ok=True)
    species, privet = (load(path) for path in sorted(privet_home.glob("games/*")))
    assert species.setup.rules["map"] == load_map("garden-pond")
    assert species.setup.rules["cards"] == [
        load_card("nettle")
    ]  # theirs, though we now ship one of that name
    assert privet.setup.rules["cube_set"] == load_set("our-box")

    shell = Application(HeadlessHost(), (1366, 768))
    driver = Driver(shell, Inputs(shell))
    try:
        shell.go(To.MENU)
        assert (shell.notice, shell.settings.size, shell.settings.mark_fits) == (None, 125, False)
        driver.press("people")
        driver.settle()
        assert f"{species.state.scores[0]} Zoë Garden pond, 10 blocks, Our nettle" in driver.words()
        shell.go(To.MENU)
        driver.press("main")
        assert driver.screen.match.record == privet.record
        for old in (species, privet):  # each set-up still remembers its last table
            shell.go(To.MENU)
            driver.press(f"new {old.game.name}")
            driver.press("main")
            new = driver.screen.match.setup
            assert new.rules == old.setup.rules
            assert [each.bot for each in new.players] == [each.bot for each in old.setup.players]
            assert new.names[0].lower() == "zoë"
    finally:
        shell.worker.close()
    for path in (FIXTURES / "folder-1.0").glob("*/*"):
        assert (privet_home / path.parent.name / path.name).read_bytes() == path.read_bytes()


def test_a_folder_of_1_1_keeps_its_language_window_people_and_attempts(privet_home):
    shutil.copytree(FIXTURES / "folder-1.1", privet_home, dirs_exist_ok=True)
    assert load_settings() == (Settings(language="ru"), None)
    assert load_placement() == WindowPlace(40, 30, 1200, 700, True)
    assert ([each.name for each in load_people()[0]], forgotten()) == (["Ann"], {"anm"})
    assert attempts("privet", date(2026, 12, 25)) == 2
