"""Lengths and blocks in the set-up of Invasive Species."""

from privet.games.hexes.rules.lengths import lengths


def begun(hands, *presses):
    for name in ("new species", *presses, "main"):
        hands.press(name)
    rules = hands.screen.match.state.rules
    return {"radius": rules.radius, "blocks": rules.blocks}


def test_the_printed_game_is_the_default(hands):
    assert begun(hands) == {"radius": 5, "blocks": 35}


def test_short_follows_the_number_of_players(hands):
    assert begun(hands, "length short", *["add", "main"] * 2) == lengths(3)["short"]


def test_too_many_blocks_are_warned_of_and_one_press_mends_it(hands):
    for name in ("new species", *["add", "main"] * 2, *["radius previous"] * 3):
        hands.press(name)
    assert "cannot use up 65 blocks" in hands.words()
    hands.press("suit")
    assert "cannot use up" not in hands.words() and "25 BLOCKS" in hands.words()
    hands.press("main")
    assert hands.screen.match.state.rules.blocks == 25
