"""A game of seasons in the window: choosing cards, who is next, the shallows and the harvest."""

from dataclasses import replace

import pytest

from privet.games import load, replay
from privet.games.hexes.gui.play.scores import next_player
from privet.games.hexes.gui.scene import animation, island
from privet.games.hexes.gui.scene.scenery import shallows_by_season
from privet.games.hexes.rules.grid import iter_bits
from privet.games.hexes.rules.state import HARVEST, NEW_LAND
from privet.gui.toolkit.layout_frame import DrawSprite, Text
from tests.core.playing import table
from tests.folders import CASES
from tests.games.hexes.games import played_out
from tests.games.hexes.gui.test_island import hex_under
from tests.gui.screens.moving import by_keys, by_mouse, play_out


def before_the_first_harvest(players):
    match = played_out(table("species", players, "seasons=2", seed=3), "normal")
    cursor = next(at for at, (_, _, after) in enumerate(match.history()) if after.harvests)
    return replay(replace(match.record, moves=match.record.moves[:cursor]))


@pytest.mark.parametrize(("make", "kinds"), [(by_mouse, ["human", "easy"]), (by_keys, ["human"])])
def test_a_whole_game_can_be_played(driver, make, kinds):
    driver.begin("species", kinds, {"seasons": 2})
    assert play_out(driver, make).state.finished and "Play again" in driver.words()


def test_only_the_cards_on_offer_can_be_clicked(driver):
    game = driver.sit(load(CASES / "seasons-choice-of-three.json"))
    offer, cursor = game.match.state.offer, game.match.cursor
    assert [name for name, each in driver.controls.items() if name.startswith("card") and each.press] == [
        f"card {number}" for number in offer
    ]
    driver.press("card 6")
    driver.click(game.viewport.frame.centre)
    assert game.match.cursor == cursor and driver.shell.notice == "First choose a card."
    driver.press(f"card {offer[2]}")
    assert game.match.moves[cursor] == f"choose {offer[2]}"


def test_pointing_at_a_card_on_offer_lights_the_hexes_that_it_could_fill(driver):
    game = driver.sit(before_the_first_harvest(1))
    driver.press("main")
    driver.settle()
    state, lit = game.match.state, []
    for number in state.offer:
        driver.inputs.move(driver.pixel(driver.controls[f"card {number}"].rect.centre))
        scene = game.scenery(driver.shell.ui())[-1]
        lit.append({hex_under(*part.centre[:2]).area for part in scene.models[-1].parts})
        assert lit[-1] == {
            spot for each in state.choose(number).placements() for spot in iter_bits(each.dice)
        }
    assert any(lit)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rule", ["seasons=3", "blocks=12"])
def test_the_player_marked_next_is_the_one_who_plays_next(players, rule):
    match = played_out(table("species", ["easy"] * players, rule, seed=players))
    turns = [state for state in match.states if state.card and not (state.placed or state.thinning)]
    assert [next_player(state) for state in turns] == [*(state.turn for state in turns[1:]), None]


@pytest.mark.parametrize("seed", range(4))
def test_a_label_lies_on_the_shallows_that_dry_when_it_says(driver, seed):
    game = driver.begin("species", rules={"seasons": 4}, seed=seed)
    state = game.match.state
    labels = [
        mark for mark in driver.shell.ui().marks if isinstance(mark, Text) and mark.text.startswith("Land")
    ]
    assert len(labels) >= 2
    for label in labels:
        season = 2 if label.text == "Land next season" else int(label.text[-1])
        spot = game.spot_at(label.rect.centre)
        assert spot & state.rules.land_in(season) and not spot & state.rules.land_in(season - 1)


def test_pointing_at_any_shallow_hex_says_when_it_dries(driver):
    game = driver.begin("species", rules={"seasons": 4})
    state = game.match.state
    spot = next(iter_bits(shallows_by_season(state.rules, state.board.land)[4]))
    driver.inputs.move(driver.pixel(island.on_screen(spot, game.controller.camera(game.viewport)).centre))
    assert f"{game.controller.spot_name(spot)}  ·  Land in season 4" in driver.words()


def test_the_harvest_counts_up_flower_by_flower_and_then_the_land_rises(driver):
    game = driver.sit(before_the_first_harvest(2))
    game.live.play("done")
    kinds, totals, (harvest,) = [], [], game.match.state.harvests
    while step := game.controller.timeline.step:
        kinds += [step.kind] if step.kind not in kinds else []
        if step.kind == HARVEST:
            (marks,) = game.display.effects(driver.shell.ui())
            total = sum(int(mark.text) for mark in marks if isinstance(mark, Text) and mark.text.isdigit())
            assert total + sum(isinstance(mark, DrawSprite) for mark in marks) == sum(harvest)
            assert not any(
                part.sprite.text == "6" for model in game.controller.models() for part in model.parts
            )
            totals.append(total)
        driver.shell.advance(0.05)
    assert sum(harvest) > 3 and list(dict.fromkeys(totals)) == list(range(sum(harvest) + 1))
    assert kinds[kinds.index(HARVEST) :][:4] == [HARVEST, animation.EBB, NEW_LAND, animation.SLIDE]
