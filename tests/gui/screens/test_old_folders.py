"""Folders as each release left them open whole. That release made each one; never edit them."""

import json
import shutil
from contextlib import contextmanager
from datetime import date

import pytest

from privet.core.files import home
from privet.core.record import Player
from privet.core.settings import Settings
from privet.games import load
from privet.games.cubes.sets.files import load_set
from privet.games.hexes.cards.card import load_card
from privet.games.hexes.maps.shaped import load_map, read_shape
from privet.gui.screens.application import Application
from privet.gui.screens.routes import To, ToGame
from privet.gui.toolkit.inputs import Inputs
from privet.gui.toolkit.shell import HeadlessHost
from privet.storage.backup import restore
from privet.storage.campaigns import standing_of
from privet.storage.daily import attempts
from privet.storage.library import read_entry, saved_paths
from privet.storage.people import forgotten, load_people
from privet.storage.progress import Day, Helped, Person, load_progress
from privet.storage.results import read_results
from privet.storage.saved_match import SavedMatch
from privet.storage.settings import SETTINGS, WindowPlace, load_placement, load_settings
from tests.folders import FIXTURES
from tests.gui.screens.driver import Driver
from tests.gui.screens.test_people import page_of

WRITTEN = date(2026, 12, 29)  # the day on which folder-1.1-played and folder-1.2 were made


@contextmanager
def opened(fixture):
    """The application on its menu. Afterwards, the fixture's games and own files must be unchanged."""
    shell = Application(HeadlessHost(), (1366, 768))
    try:
        shell.go(To.MENU)
        assert shell.notice is None
        yield Driver(shell, Inputs(shell))
    finally:
        shell.worker.close()
    for path in (FIXTURES / fixture).glob("*/**/*"):
        if path.is_file():
            assert (home() / path.relative_to(FIXTURES / fixture)).read_bytes() == path.read_bytes()


def from_menu(driver, *presses):
    driver.shell.go(To.MENU)
    for name in presses:
        driver.press(name)
    driver.settle()
    assert driver.shell.notice is None
    return driver.screen


def games():
    """Every game in the folder by its file's last eight digits. A game that cannot be loaded is None."""
    return {path.stem[-8:]: read_entry(path).match for path in saved_paths()}


def workshop_names(driver):
    lists = from_menu(driver, "workshop").lists
    assert not any(each.faulty for each in lists)
    return [data["name"] for each in lists for data in each.own.values()]


def remembered_rules():
    return {game: setup["rules"] for game, setup in json.loads(SETTINGS.path.read_bytes())["setups"].items()}


def test_a_folder_of_1_0_keeps_its_games_settings_map_card_and_cubes(privet_home):
    shutil.copytree(FIXTURES / "folder-1.0", privet_home, dirs_exist_ok=True)
    species, privet = (load(path) for path in sorted(privet_home.glob("games/*")))
    assert species.setup.rules["map"] == load_map("garden-pond")
    assert species.setup.rules["cards"] == [
        load_card("nettle")
    ]  # theirs, though we now ship one of that name
    assert privet.setup.rules["cube_set"] == load_set("our-box")

    with opened("folder-1.0") as driver:
        assert (driver.shell.settings.size, driver.shell.settings.mark_fits) == (125, False)
        from_menu(driver, "people")
        assert f"{species.state.scores[0]} Zoë Garden pond, 10 blocks, Our nettle" in driver.words()
        assert from_menu(driver, "main").match.record == privet.record
        for old in (species, privet):  # each set-up still remembers its last table
            new = from_menu(driver, f"new {old.game.name}", "main").match.setup
            assert new.rules == old.setup.rules
            assert [each.bot for each in new.players] == [each.bot for each in old.setup.players]
            assert new.names[0].lower() == "zoë"


def test_a_folder_of_1_1_keeps_its_language_window_people_and_attempts(privet_home):
    shutil.copytree(FIXTURES / "folder-1.1", privet_home, dirs_exist_ok=True)
    assert load_settings() == (Settings(language="ru"), None)
    assert load_placement() == WindowPlace(40, 30, 1200, 700, True)
    assert ([each.name for each in load_people()[0]], forgotten()) == (["Ann"], {"anm"})
    assert attempts("privet", date(2026, 12, 25)) == 2


def test_a_played_folder_of_1_1_keeps_its_games_stars_draft_and_set_ups(privet_home):
    shutil.copytree(FIXTURES / "folder-1.1-played", privet_home, dirs_exist_ok=True)
    old = games()
    assert len(old) == 4 and all(old.values())
    assert load_people()[0][1] == Player("Ann", colour="berry", emblem="fish", help="list")
    assert load_progress()[0].of("Ann") == Person({"privet-1": 3}, {f"privet {WRITTEN}": Day(1, 3)})
    assert attempts("species", WRITTEN) == 1 and attempts("species-seasons", WRITTEN) == 0

    with opened("folder-1.1-played") as driver:
        page_of(driver, "ann")
        assert "1 Games played 1 Games won" in driver.words()
        assert workshop_names(driver) == ["My Bud", "My island", "my-cubes"]
        assert remembered_rules() == {  # 1.1 stored whole copies
            "privet": {"cube_set": "my-cubes.csv"},
            "species": {"cards": ["my-bud.toml"], "map": "my-island.txt", "blocks": 35},
        }
        assert "g1,o7,y0,?" in from_menu(driver, "workshop", "tab cubes", "draft my-cubes-2").editor.text()
        for match in (old["aad28df6"], old["8d68c37a"]):
            new = from_menu(driver, f"new {match.game.name}", "main").match.setup
            assert (new.names, new.rules) == (match.names, match.setup.rules)


@pytest.mark.parametrize("source", ["folder", "backup"])
def test_a_folder_of_1_2_keeps_all_that_it_stores(privet_home, monkeypatch, source):
    if source == "folder":
        shutil.copytree(FIXTURES / "folder-1.2", privet_home, dirs_exist_ok=True)
    else:
        assert restore(FIXTURES / "backup-1.2.zip") == "Restored 19 files."
    monkeypatch.setattr("privet.core.clock.today", lambda: WRITTEN)
    old = games()
    assert len(old) == 10 and all(old.values())
    assert (load_settings()[0].volume, load_placement()) == (30, WindowPlace(40, 30, 1200, 700, False))

    # Ivvy was merged with Ivy, and Papa was renamed Dad.
    assert ([each.name for each in load_people()[0]], forgotten()) == (["Ivy", "Dad"], {"anm"})
    results = read_results(-1).results
    assert {seat.name for each in results for seat in each.seats} == {"Ivy", "Dad", "Snail"}
    assert load_progress()[0].of("Ivy") == Person(
        {"privet-1": 3, "privet-2": 2},
        {f"privet {WRITTEN}": Day(1, 3), "privet 2026-12-28": Day(1, 3, late=True)},
        {"privet-2": Helped(str(WRITTEN), 1)},
    )
    for game, file in (("privet", "44b0be5d"), ("species", "69923fc1")):  # the tour and the voyage
        standing = standing_of(["Ivy"], game, results)
        assert (standing.stop, standing.missed, standing.unfinished.stem[-8:]) == (1, (), file)
    assert attempts("species-seasons", WRITTEN) == 1

    with opened("folder-1.2") as driver:
        page_of(driver, "ivy")
        assert "4 Games played" in driver.words() and "13 Ivy New island, 2 seasons" in driver.words()
        assert from_menu(driver, "daily species").match.record == old["a7e62993"].record

        driver.shell.go(ToGame(SavedMatch.open(*privet_home.glob("games/*-c0dafe31.json"))))
        assert "Who takes the seat of first?" in driver.words()  # a bot of their own

        assert workshop_names(driver) == ["My Bud", "My island", "Our box"]
        ((season, shallows),) = read_shape(load_map("my-island")).shallows
        assert (season, shallows.bit_count()) == (2, 6)
        draft = from_menu(driver, "workshop", "tab cubes", "draft my-cubes").editor
        assert draft.name == "Zoë's box" and "g1,o7,y0,?" in draft.text()
        for match in (old["f81bf0cf"], old["c1e9880d"]):
            new = from_menu(driver, f"new {match.game.name}", "main").match.setup
            assert (new.names, new.rules) == (match.names, match.setup.rules)
