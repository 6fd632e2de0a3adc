"""Invasive Species at the table: placing, taking back, previews and stopping."""

import random
from dataclasses import replace

import pytest

from privet.games import load
from privet.games.hexes.cards.card import printed_cards
from privet.games.hexes.gui.scene import island, marks
from privet.games.hexes.maps.shaped import ShapedMap
from privet.games.hexes.rules.grid import Hex, iter_bits
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.text.narration import card_name, map_name
from privet.i18n import language
from tests.folders import CASES
from tests.games.hexes.drawing import position
from tests.games.hexes.gui.test_island import sit_at
from tests.gui.screens.moving import by_mouse


def worn(game):
    return [part.sprite for model in game.controller.models() for part in model.parts]


def test_one_click_places_and_another_takes_back_for_free(driver):
    game = driver.begin("species")
    by_mouse(driver, "place 0,0")
    assert game.match.moves == ["card 1", "place 0,0"]
    driver.settle()
    driver.click(driver.find(Hex(0, 0).area))
    saved = load(game.saved.path)
    assert (saved.moves, saved.setup.assisted) == (["card 1"], False)


def test_taking_back_an_earlier_line_takes_both_its_dice_and_keeps_the_later(driver):
    game = driver.sit(load(CASES / "species-lines.json"))
    for move in ("line 1,2 w", "line 3,-1 e"):
        by_mouse(driver, move)
        driver.settle()
    driver.click(driver.find(Hex(-1, 2).area))
    assert [each.move for each in game.match.state.placed] == ["line 3,-1 e"]
    assert game.match.state.board.numbered(3).bit_count() == 2


def test_a_line_shows_ghost_dice_under_the_pointer(driver):
    game = driver.sit(load(CASES / "species-lines.json"))
    driver.click(driver.find(Hex(1, 2).area))
    driver.inputs.move(driver.find(Hex(0, 2).area))
    ghosts = {part.centre[:2] for part in game.controller.models()[-1].parts if part.sprite.text == "3"}
    assert ghosts == {island.centre(at)[:2] for at in (Hex(0, 2), Hex(-1, 2))}


def test_an_illegal_hex_says_why(driver):
    game = driver.sit(load(CASES / "species-lines.json"))
    driver.click(game.controller.camera(game.viewport).project(island.centre(Hex(-3, 0)))[0])
    assert driver.shell.notice.startswith("First click a")


def test_thinning_lights_exactly_the_dice_that_may_go(driver):
    game = driver.sit(load(CASES / "species-thinning.json"))
    assert sorted(game.controller.spots()) == list(iter_bits(game.match.state.removable()))
    assert worn(game).count(marks.REMOVABLE) == len(game.match.state.legal())
    assert "main" not in driver.controls


def test_undo_passes_over_cards_that_played_themselves(driver):
    game = driver.begin("species", seed=2)
    while game.match.moves[-2:-1] != ["done"] or not game.match.moves[-3].startswith("card 2"):
        decision = game.match.cursor
        driver.press("main")
        driver.settle()
    assert game.match.cursor > decision + 2
    driver.press("undo")
    driver.press("main")
    assert (game.match.cursor, game.match.setup.assisted) == (decision, True)


def test_the_last_card_2_is_announced(driver):
    driver.sit(load(CASES / "species-last-block-used.json"))
    match = driver.screen.match
    while not match.state.board.numbered(1):
        by_mouse(driver, match.state.legal()[0])
        driver.settle()
    assert "comes, the game ends" in driver.words() or "last of the game" in driver.words()


def test_stopping_asks_first_and_finishes_the_card_in_hand(driver):
    game = driver.begin("species")
    for name in ("menu", "end", "cancel"):
        driver.press(name)
    assert not game.match.state.over
    for name in ("menu", "end", "main"):
        driver.press(name)
    driver.settle()
    assert load(game.saved.path).moves == ["card 1", "done", "stop"]
    assert "cannot be a best score" in driver.words()


def test_a_card_whose_name_has_no_width_is_drawn(driver):
    card = {"number": 1, "name": "\u200d", "may": {"place": 1, "limit": 1}, "must": [{"add_card": True}]}
    driver.begin("species", rules={"cards": [card]})
    assert "Put one" in driver.words()


def test_only_our_own_cards_and_maps_have_their_names_translated():
    language.use("de")
    card = printed_cards()[0]
    assert [card_name(replace(card, name=name)) for name in ("Seed", "Save")] == ["Samen", "Save"]
    maps = (Rules(map=ShapedMap(name, 0)) for name in ("Lake", "Back", "Tight"))
    assert [map_name(each) for each in maps] == ["See", "Back", "Tight"]


def test_waiting_passes_every_card_until_the_named_one(driver):
    game = driver.begin("species", seed=2)
    by_mouse(driver, "place 0,0")
    driver.press("main")
    driver.settle()
    start = game.match.cursor
    driver.press("wait")
    assert "Skip to which card?" in driver.words()
    driver.press("card 4")
    driver.settle()
    passed = game.match.moves[start : game.match.moves.index("card 4")]
    assert len(passed) > 6 and all(move == "done" or move.startswith("card") for move in passed)
    assert game.controller.ready and not game.controller.awaited and not game.match.setup.assisted


def test_waiting_stops_at_a_card_on_which_a_6_can_be_planted(driver):
    game = sit_at(driver, position("5 . . . .\n . . . . .", 1, deck=(1, 6)))
    driver.press("wait")
    driver.type("3")
    driver.settle()
    assert game.match.moves == ["done", "card 6"] and game.controller.ready


def test_cancel_and_escape_end_the_wait_and_the_naming_of_a_card(driver):
    game = driver.begin("species", seed=2)
    driver.press("wait")
    driver.key("escape")
    assert driver.screen is game and "which card" not in driver.words()
    driver.press("wait")
    driver.press("card 6")
    driver.press("cancel")
    driver.settle()
    assert game.match.state.in_play < 4 and game.controller.ready


def test_a_button_to_reset_the_view_shows_only_while_the_view_is_moved(driver):
    game = driver.begin("species")
    assert "view home" not in driver.controls
    driver.drag((300, 300), (900, 340))
    driver.settle()
    driver.press("view home")
    driver.settle()
    assert (
        "view home" not in driver.controls
        and game.controller.orbit.pose.pitch == game.controller.home().pitch
    )


@pytest.mark.parametrize("rules", [{"seasons": 2}, {"radius": 4, "blocks": 12}])
@pytest.mark.parametrize("players", [1, 3])
def test_random_input_in_the_middle_of_animations_leaves_a_game_that_can_go_on(driver, rules, players):
    game, rng = driver.begin("species", ["human"] * players, rules), random.Random(players)
    game.match.mark(assisted=True)  # so that Undo asks no question
    for _ in range(70):
        names = [
            name for name, each in driver.controls.items() if each.press and name not in ("menu", "hint")
        ]
        if game.match.state.over or not names:
            break
        name = "main" if "main" in names and rng.random() < 0.4 else rng.choice(names)
        driver.click(driver.controls[name].rect.centre)
        driver.shell.advance(rng.choice([0.05, 0.4, 3, 9]))
        driver.shell.frame()
    driver.settle()
    assert game.match.cursor > 20 and (game.controller.ready or game.match.state.over)
