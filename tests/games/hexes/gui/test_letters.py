"""Playing by the letters on the hexes."""

import pytest

from privet.games.hexes.ai.levels import choose
from privet.games.hexes.gui.play.clickable import Clickable
from privet.games.hexes.gui.play.letters import KEYS, Letters
from privet.games.hexes.rules.grid import Hex, iter_bits
from privet.games.hexes.rules.lookahead import doomed_spots
from tests.games.hexes.drawing import position
from tests.games.hexes.gui.test_island import CLEARING, sit_at
from tests.gui.screens.moving import spots_of


def labels(game):
    return Letters(game.match, game.controller.clickable).labels


def count_presses(driver, rules, seed):
    """The clicks that a game of `normal`'s choosing takes by mouse, and the key presses that it took."""
    game, clicks, keys = driver.begin("species", rules=rules, seed=seed), 0, 0
    while not (match := game.match).state.over:
        move, cursor = choose(match.state, "normal"), match.cursor
        spots = [] if move == "done" else spots_of(match, move)
        for spot in spots:
            if spot != game.controller.clickable.source:
                clicks, keys = clicks + 1, keys + reach(driver, spot)
        if not spots:
            driver.key("enter")
            clicks, keys = clicks + 1, keys + 1
        assert match.moves[cursor] == move
        driver.settle()
    return clicks, keys


def reach(driver, spot):
    """By its letters; or where it has none, by steering the cursor there."""
    game = driver.screen
    if not game.controller.clickable.anywhere and (label := labels(game).get(spot)):
        driver.type(label)
        return len(label)
    (goal,) = game.controller.camera(game.viewport).project(game.controller.spots()[spot])
    for presses in range(1, 30):
        if game.focus_state.focus == f"spot {spot}":
            driver.type(" ")
            return presses
        here = driver.controls.get(game.focus_state.focus)
        x, y = (goal[axis] - here.rect.centre[axis] for axis in (0, 1)) if here else (0, 0)
        driver.type("ws"[y > 0] if abs(y) > 10 else "ad"[x > 0])
    raise AssertionError(f"the cursor never reaches {spot}")


def test_a_whole_game_takes_few_more_key_presses_than_clicks(driver):
    clicks, keys = count_presses(driver, {"radius": 4, "blocks": 12}, seed=3)
    assert clicks <= keys < 1.4 * clicks


def test_letters_show_and_act_only_between_a_key_and_the_next_click(driver):
    game = sit_at(driver, position(CLEARING, 6))
    driver.type("b")
    assert not game.match.state.placed and "B" not in driver.words().split()
    driver.key("tab")
    assert "B" in driver.words().split()
    driver.type("b")
    assert len(game.match.state.placed) == 1
    driver.click(driver.find(Hex(2, 1).area))
    assert "E" not in driver.words().split()


def test_a_hex_keeps_its_letter_for_the_turn_unless_a_6_would_die_there(driver):
    game = sit_at(driver, position(CLEARING, 6))
    driver.key("tab")
    first = labels(game)
    while now := labels(game):
        state = game.match.state
        assert now.items() <= first.items()
        assert set(now) == {each.dice for each in state.placements()} - set(iter_bits(doomed_spots(state)))
        driver.type(next(iter(now.values())))
        driver.settle()
    assert len(game.match.state.placed) > 2 and doomed_spots(game.match.state)


@pytest.mark.parametrize("dice", [1, 5])
def test_no_label_begins_another_and_a_wrong_second_letter_is_forgotten(driver, dice):
    game = sit_at(driver, position("\n".join([" . ." * dice, ". 1 " * dice, " . ." * dice]), 2))
    letters, chosen = Letters(game.match, Clickable(game.match.state, 0, True)), []
    assert len(letters.labels) == len(game.match.state.placements())
    for label in letters.labels.values():
        if len(label) > 1:
            assert letters.type(label[0], chosen.append) and not letters.type("left", chosen.append)
        assert all(letters.type(key, chosen.append) for key in label)
    assert chosen == list(letters.labels)


def test_the_play_screen_uses_none_of_the_letters_itself(driver):
    game = driver.begin("species")
    assert not any(game.key(each) or driver.shell.key(each) for each in KEYS)
