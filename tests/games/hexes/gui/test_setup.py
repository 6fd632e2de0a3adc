"""Lengths and blocks in the set-up of Invasive Species."""

from privet.games.hexes.rules.options import lengths


def begun(driver, *presses):
    for name in ("new species", *presses, "main"):
        driver.press(name)
    rules = driver.screen.match.state.rules
    return {"radius": rules.radius, "blocks": rules.blocks}


def test_the_printed_game_is_the_default(driver):
    assert begun(driver) == {"radius": 5, "blocks": 35}


def test_short_follows_the_number_of_players(driver):
    assert begun(driver, "length short", *["add", "main"] * 2) == lengths(3)["short"]


def test_too_many_blocks_are_warned_of_and_one_press_mends_it(driver):
    for name in ("new species", *["add", "main"] * 2, *["radius previous"] * 3):
        driver.press(name)
    assert "cannot use up 65 blocks" in driver.words()
    driver.press("suit")
    assert "cannot use up" not in driver.words() and "25 BLOCKS" in driver.words()
    driver.press("main")
    assert driver.screen.match.state.rules.blocks == 25
