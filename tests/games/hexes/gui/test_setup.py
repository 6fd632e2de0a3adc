"""The set-up of Invasive Species."""

from privet.games.hexes.gui.workshop.painter import Painter
from privet.games.hexes.maps.islands import ISLAND_NAME, draw_island
from privet.games.hexes.rules.grid import Hex
from privet.games.hexes.rules.options import lengths


def begun(driver, *presses):
    for name in ("new species", *presses, "main"):
        driver.press(name)
    rules = driver.screen.match.state.rules
    return {"radius": rules.radius, "blocks": rules.blocks}


def test_a_newcomer_is_dealt_seasons_on_a_new_island_with_a_choice_of_three(driver):
    begun(driver)
    setup, rules = driver.screen.match.setup, driver.screen.match.state.rules
    assert (rules.seasons, rules.choice) == (4, 3) and setup.rules["map"] == draw_island(setup.seed, 4, 1)


def test_seasons_can_be_chosen_after_a_printed_game(driver):
    begun(driver, "length short", "length seasons", "more", "seasons next", "choice next", "main")
    rules = driver.screen.match.state.rules
    assert (rules.seasons, rules.choice, rules.map.name) == (5, 2, ISLAND_NAME)


def test_the_printed_game_is_one_press_away(driver):
    assert begun(driver, "length full") == {"radius": 5, "blocks": 35}
    assert driver.screen.match.state.season is None


def test_the_daily_game_is_a_game_of_seasons(driver):
    driver.press("daily species")
    assert driver.screen.match.setup.daily and driver.screen.match.state.rules.seasons == 4


def test_painted_shallows_are_undone_saved_and_played_in_seasons(driver, privet_home):
    painter = Painter(driver.shell, None)
    painter.brush = 3
    for key in ("space", "right", "space", "space"):  # the third space erases what the second painted
        painter._move(key)
    assert painter.shape.shallows == ((3, Hex(0, 0).area),) and not painter.land & Hex(1, 0).area
    painter.key("u")
    path = privet_home / "bay.txt"
    path.write_text(painter.text(), encoding="utf-8")
    assert Painter(driver.shell, path).shape.shallows == ((3, Hex(0, 0).area | Hex(1, 0).area),)
    for name in ("new species", "length full"):
        driver.press(name)
    assert driver.screen.dropped(path)
    driver.press("main")
    assert driver.screen.match.state.shallows == Hex(0, 0).area | Hex(1, 0).area


def test_short_follows_the_number_of_players(driver):
    assert begun(driver, "length short", *["add", "main"] * 2) == lengths(3)["short"]


def test_too_many_blocks_are_warned_of_and_one_press_mends_it(driver):
    for name in ("new species", "length full", *["add", "main"] * 2, *["radius previous"] * 3):
        driver.press(name)
    assert "no room for 65 blocks" in driver.words()
    driver.press("suit")
    assert "no room for" not in driver.words() and "25 BLOCKS" in driver.words()
    driver.press("main")
    assert driver.screen.match.state.rules.blocks == 25
