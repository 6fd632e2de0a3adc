"""A person's page: their totals, their trophies, renaming and merging, and backups."""

import shutil
from dataclasses import replace
from datetime import date, timedelta

from privet.core.files import home
from privet.core.record import Player
from privet.games import load, replay
from privet.gui.screens.routes import To
from privet.gui.toolkit.layout_frame import DrawSprite
from privet.storage.library import saved_paths
from privet.storage.people import load_people, remember
from privet.storage.progress import Day, change_progress, load_progress
from privet.storage.puzzles import course
from privet.storage.saved_match import SavedMatch
from tests.core.playing import play_on, table
from tests.folders import CASES

WON = load(CASES / "privet-won.json").record  # by the second seat


def beats(winner, loser, **marks):
    loser = loser if isinstance(loser, Player) else Player(loser)
    return SavedMatch.begin(replay(replace(WON, players=(loser, Player(winner)), **marks)))


def give_stars(name, stars):
    change_progress(lambda progress: progress.playing(name).stars.update(stars))


def page_of(driver, who):
    driver.shell.go(To.MENU)
    driver.press("people")
    driver.settle()
    if driver.screen.who != who:
        driver.press(f"person {who}")
        driver.settle()
    return driver.screen


def earned(driver, who):
    return {trophy.task for trophy in page_of(driver, who).trophies(who) if trophy.earned}


def test_every_game_counts_with_or_without_hints_and_head_starts(driver):
    beats("Ivy", "Dad"), beats("Ivy", "Dad", assisted=True), beats("Dad", "Ivy")
    uneven = play_on(table("privet", 2, "head_starts=0,9"))
    uneven.mark(players=(Player("Dad"), Player("Ivy")))
    SavedMatch.begin(uneven)
    page_of(driver, "ivy")
    assert "4 Games played 3 Games won" in driver.words()
    assert "Won with hints: 1" in driver.words() and "Won with head starts: 1" in driver.words()


def test_people_who_only_ever_had_the_same_seat_get_different_emblems(driver):
    beats("Ann", "Bo"), beats("Cy", "Di")
    page_of(driver, "ann")
    sprites = {mark.sprite for mark in driver.shell.ui().marks if isinstance(mark, DrawSprite)}
    assert len([sprite for sprite in sprites if sprite.emblem]) == 4


def test_trophies_are_for_what_happened_and_outlast_the_caches(driver):
    beats("Ivy", Player("North", "hard"))
    SavedMatch.begin(replay(replace(WON, players=(Player("Ivy"), Player("North", "expert")))))
    give_stars("Ivy", {entry.id: 1 for entry in course("species")[:11]})
    assert earned(driver, "ivy") == {"Beat Fox"}
    assert "Fox" in driver.words() and "North" not in driver.words()

    give_stars("Ivy", {course("species")[11].id: 1})
    for back in range(5):
        day = date(2026, 1, 9) - timedelta(back)
        change_progress(lambda progress, day=day: progress.playing("Ivy").note_day("privet", day, Day(1, 2)))
    solo = load(CASES.parent / "faults" / "record-wind-down-loses-a-six.json")
    solo.mark(players=(Player("Ivy"),), assisted=False)
    assert play_on(solo).state.scores[0] >= 9
    SavedMatch.begin(solo)
    medals = {"Bronze medal": 9, "Silver medal": 15, "Gold medal": 21, "Best in show": 25}
    expected = {name for name, score in medals.items() if solo.state.scores[0] >= score}
    expected |= {"Beat Fox", "A chapter of puzzles", "Daily puzzle, 5 days in a row"}
    assert earned(driver, "ivy") == expected
    for cache in home().glob("*.cache"):
        cache.unlink()
    assert earned(driver, "ivy") == expected


def test_a_renamed_person_keeps_everything_and_no_record_is_rewritten(driver):
    beats("Ivvy", "Dad")
    remember([Player("Ivvy", emblem="moon")])
    give_stars("Ivvy", {"privet-1": 2})
    driver.shell.change_settings(setups={"privet": {"players": [{"name": "Ivvy"}, {"name": "Dad"}]}})
    records = [path.read_bytes() for path in saved_paths()]
    page_of(driver, "ivvy")
    driver.press("rename")
    driver.press("name")
    driver.type("Ivy")
    driver.key("enter")
    assert "Ivvy" not in driver.words() and "1 Games played 1 Games won" in driver.words()
    assert load_people()[0] == [Player("Ivy", emblem="moon")]
    assert load_progress()[0].of("Ivy").stars == {"privet-1": 2}
    assert driver.shell.settings.setups["privet"]["players"][0]["name"] == "Ivy"
    assert [path.read_bytes() for path in saved_paths()] == records

    beats("Ivvy", "Dad").mark(started="2099-01-01T10:00:00")  # somebody else, later
    assert set(page_of(driver, "ivy").people) == {"ivy", "ivvy", "dad"}


def test_two_people_are_merged_after_a_question(driver):
    beats("Ivvy", "Dad"), beats("Ivy", "Dad")
    remember([Player("Ivvy", emblem="fish"), Player("Ivy", emblem="moon")])
    give_stars("Ivvy", {"privet-1": 3, "privet-2": 1})
    give_stars("Ivy", {"privet-1": 1, "privet-2": 2})
    page_of(driver, "ivvy")
    for name in ("rename", "merge ivy", "cancel"):
        driver.press(name)
    assert len(load_people()[0]) == 2
    for name in ("rename", "merge ivy", "main"):
        driver.press(name)
    assert "2 Games played 2 Games won" in driver.words()
    assert load_people()[0] == [Player("Ivy", emblem="moon")]
    assert load_progress()[0].of("Ivy").stars == {"privet-1": 3, "privet-2": 2}


def test_a_backup_is_made_and_restored_from_the_page(driver, tmp_path):
    def use_backup(button, path):
        driver.press("backup")
        driver.press("path")
        driver.type(str(path))
        driver.press(button)

    beats("Ivy", "Dad")
    page_of(driver, "ivy")
    use_backup("main", tmp_path / "ours.zip")
    shutil.rmtree(home() / "games")
    driver.shell.go(To.MENU)
    driver.press("people")
    use_backup("restore", "~nobody here/ours.zip")
    assert "cannot be read" in driver.shell.notice
    driver.key("escape")
    use_backup("restore", tmp_path / "ours.zip")
    assert driver.shell.notice == "Restored 1 file." and "1 Games played" in driver.words()
