"""The island can be read and planned on: nothing hides a hex, and every mark and step means what it says."""

import math
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from privet.core.rng import Rng
from privet.games import load
from privet.games.hexes.gui.scene import animation, island, marks, pieces, plants
from privet.games.hexes.maps.shaped import ShapedMap
from privet.games.hexes.rules import lookahead
from privet.games.hexes.rules.grid import Hex, hex_at, hexes, iter_bits
from privet.gui.scene.surfaces import LodMesh
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import ToPuzzle
from privet.referee.referee import Referee
from privet.storage.puzzles import course
from privet.storage.saved_match import SavedMatch
from tests.core.playing import table
from tests.folders import CASES
from tests.games.hexes.drawing import position
from tests.gui.screens.moving import by_mouse
from tests.gui.screens.walk import played

CLEARING = """
     . . . . .
    . . . . . .
   5 . . 5 . . .
    . . . . . .
     . . . . .
"""


def sit_at(driver, state):
    match = table("species", state.players)
    match.states[0] = replace(state, rules=replace(state.rules, map=ShapedMap("Drawn", state.board.land)))
    driver.shell.show(game := Play(driver.shell, Referee(SavedMatch(match, None))))
    driver.settle()
    return game


def parts(game):
    return [part for model in game.controller.models()[1:] for part in model.parts]


def hex_under(x, y):
    r = -y / 1.5
    near = (
        Hex(round(x / math.sqrt(3) - r / 2) + dq, round(r) + dr) for dq in (-1, 0, 1) for dr in (-1, 0, 1)
    )
    return min(near, key=lambda at: math.dist(island.centre(at)[:2], (x, y)))


def marked(game, sprite):
    return {hex_under(*part.centre[:2]) for part in parts(game) if part.sprite == sprite}


def visible_points(part):
    if isinstance(part.shape, LodMesh):
        points = part.shape.fine.points
    else:  # a round badge, a pill, or the face of a die
        around = np.linspace(0, math.tau, 16)
        flat = 0.62 if part.sprite.shape == "pill" else 1
        points = np.stack([np.cos(around), np.sin(around) * flat, 0 * around], 1) / 2
    return points * part.size @ np.array(part.axes) + part.centre


@pytest.mark.parametrize(("players", "radius"), [(1, 4), (4, 8), (4, 10)])
def test_no_piece_or_badge_covers_another_hex_in_the_home_view(driver, players, radius):
    state = table("species", players, f"radius={radius}", "blocks=200").state.play("card 1")
    board = state.board
    shore = [each for each in iter_bits(board.land) if hex_at(each).distance == radius]
    for at, single in enumerate(Rng("shore").shuffled(shore)):
        board = board.with_dice(at % players, at % 7, single) if at % 7 else board.with_blocks(single)
    game = sit_at(driver, replace(state, board=board, card=state.rules.card(6)))
    eye, checked = game.controller.camera(game.viewport).eye, Counter()
    sides = np.array([(math.cos(angle), math.sin(angle)) for angle in np.radians([0, 60, 120])])
    for part in parts(game):
        if part.sprite.shape not in ("shadow", "hexagon") and len(points := visible_points(part)):
            points = points[points[:, 2] >= 0]
            behind = eye + (points - eye) * (eye[2] / (eye[2] - points[:, 2:]))
            off = behind[:, :2] - island.centre(hex_under(*part.centre[:2]))[:2]
            # The groove between two tiles belongs to neither.
            assert abs(off @ sides.T).max() <= math.sqrt(3) / 2 * 1.075, part
            checked[part.sprite.shape] += 1
    assert checked["pill"] and checked["tile"] > 40


def test_at_a_table_dice_and_flowers_have_their_owners_colour_and_emblem(driver):
    state = position("6 f F . 6 f . 6 2 b B", 1, players=3)
    game = sit_at(driver, state)
    for seat, look in enumerate(game.controller.looks):
        flowers = [part for part in parts(game) if part.shape is plants.plant(6, look.line, False)]
        dice = [part for part in parts(game) if part.shape is pieces.die_mesh(look.colour)]
        assert {hex_under(*part.centre[:2]) for part in dice} == set(hexes(state.board.dice[seat][0]))
        assert len(flowers) == state.scores[seat]
        assert marked(game, look.sprite) == set(hexes(state.board.dice[seat][0]))


def test_hexes_where_a_6_would_die_are_marked_before_the_click(driver):
    game = sit_at(driver, position(CLEARING, 6))
    by_mouse(driver, "place -1,2")
    driver.settle()
    doomed = set(hexes(lookahead.doomed_spots(game.match.state)))
    assert doomed and marked(game, marks.DOOMED) == doomed and not marked(game, marks.OPEN) & doomed


def test_pointing_shows_where_a_die_leads_and_names_its_hex(driver):
    game = sit_at(driver, position(CLEARING.replace("5", "4"), 5))
    spot = Hex(2, 2).area
    driver.inputs.move(driver.pixel(driver.find(spot)))
    assert marked(game, marks.FUTURE_SIX) == set(hexes(game.controller.projection().leads_to)) - {Hex(1, 2)}
    assert game.match.state.rules.hex_name(Hex(2, 2)) in driver.words().split()


def test_a_hex_that_would_crowd_a_6_is_marked_and_names_it(driver):
    game = sit_at(driver, position(" . # .\n# 6 . 2\n . # #", 1))
    assert marked(game, marks.CROWDS) == {Hex(0, 0), Hex(1, 1), Hex(-1, 2)}
    driver.inputs.move(driver.pixel(driver.find(Hex(0, 0).area)))
    assert marked(game, marks.CROWDED) == {Hex(0, 1)} and "takes room from your" in driver.words()


def test_the_offer_to_wind_down_gives_way_on_the_last_card(driver):
    sit_at(driver, position(" # # # #\n# 6 . 1 .\n . . # #", 2, blocks=7))
    assert "the game ends with it" in driver.words() and "wind down" not in driver.controls


def test_a_sweep_plants_several_and_none_that_would_die(driver):
    game = sit_at(driver, position(CLEARING, 6))
    row = [driver.find(at.area) for at in (Hex(-1, 1), Hex(2, 1))]
    driver.sweep(*row)
    driver.sweep(*reversed(row))
    state = game.match.state
    assert len(state.placed) >= 2 and state.play("done").scores[0] == len(state.placed)


def test_each_card_without_a_placement_is_seen_to_pass(driver):
    game = sit_at(driver, position("2 # . .", 2, deck=(2, 3, 4, 5, 6)))
    game.controller.jump()
    game.match.states[:], game.match.moves[:], game.match.cursor = game.match.states[:1], [], 0
    game.live.referee.advance()
    passed = []
    while step := game.controller.timeline.step:
        driver.shell.refresh()
        assert ("Nothing to place" in driver.words()) == (step.kind == animation.PASS)
        passed += [step.before.card.number] if step.kind == animation.PASS else []
        game.controller.advance(step.seconds)
    assert len(passed) >= 5 and passed == [
        old.card.number for old, move, _ in game.match.history() if move == "done"
    ]


def test_done_answers_even_when_the_same_card_comes_again(driver):
    game = driver.begin("species", seed=2)
    driver.shell.change_settings(speed=0)
    for _ in range(12):
        before = driver.words()
        driver.press("main")
        driver.settle()
        assert driver.words() != before
    driver.shell.change_settings(speed=1)
    driver.press("main")
    assert game.effects(driver.shell.ui())[0]


def test_pointing_at_a_card_of_the_deck_shows_its_rule(driver):
    sit_at(driver, position("2 . .", 3))
    assert "until no two touch" not in driver.words()
    driver.inputs.move(driver.pixel(driver.controls["card 4"].rect.centre))
    assert "until no two touch" in driver.words()


def test_every_playable_hex_has_a_control_with_its_name(driver):
    state = sit_at(driver, position(CLEARING, 6)).match.state
    names = {each.name for each in driver.controls.values() if each.on_board}
    assert names == {state.rules.hex_name(hex_at(each.dice)) for each in state.placements()}


def test_the_keys_cursor_is_named_and_one_key_plays_a_hint(driver):
    game = driver.begin("species")
    driver.type("dd")
    assert game.match.state.rules.hex_name(Hex(1, 0)) in driver.words().split()
    driver.type(" ")
    assert game.match.moves[-1] == "place 1,0"
    driver.key("enter")
    driver.settle()
    driver.type("h")
    driver.press("main")
    driver.settle()
    (move,) = game.controller.suggested
    cursor = game.match.cursor
    driver.type("h")
    assert game.match.moves[cursor] == move and not marked(game, marks.HINTED)


def test_an_old_hint_leaves_no_mark_when_another_die_is_chosen(driver):
    game = driver.sit(load(CASES / "species-lines.json"))
    game.controller.suggest("line 1,2 w")
    assert marked(game, marks.HINTED)
    driver.click(driver.find(Hex(3, -1).area))
    assert not marked(game, marks.HINTED)


@pytest.mark.parametrize("share", [0.1, 0.5, 0.9])
def test_only_the_hexes_that_change_are_animated(driver, share):
    game = driver.sit(played("species", 2, 120))
    game.live.play("done")
    step = game.controller.timeline.step
    game.controller.advance(step.seconds * share)
    moving = {hex_under(*part.centre[:2]) for part in game.controller.models()[-1].parts}
    assert moving == set(hexes(step.after.board.blocks & ~step.before.board.blocks)) != set()


def test_a_die_that_will_move_wears_an_arrow_on_that_side_and_no_cross(driver):
    game = sit_at(driver, position("# 1 . . 2", 1, cards=["tumbleweed"]))
    (arrow,) = (part for part in parts(game) if part.sprite == marks.MOVES)
    assert arrow.axes[0] == pytest.approx((1, 0, 0)) and arrow.centre[0] > island.centre(Hex(1, 0))[0]
    assert not marked(game, marks.GOES)


def test_pointing_marks_the_block_that_a_line_would_clear(driver):
    game = sit_at(driver, position("2 . . # .", 3, cards=["root"]))
    driver.inputs.move(driver.pixel(driver.find(Hex(1, 0).area)))
    assert marked(game, marks.GOES) == {Hex(3, 0)}


def test_a_puzzle_promises_no_card_of_the_deck(driver):
    driver.shell.go(ToPuzzle(course("species")[0].open()[0]))
    driver.settle()
    cards = [name for name in driver.controls if name.startswith("card")]
    assert cards == [f"card {driver.screen.match.state.card.number}"]


def test_the_warning_under_the_headline_names_what_rivalry_threatens(driver):
    sit_at(driver, position("d 6 d\n . . 4", 5, players=2, rivalry=2))
    assert "Rivalry threatens one of" in driver.words()


def test_only_a_die_that_can_go_anywhere_is_said_to(driver):
    game = driver.begin("species", ["human"] * 2, {"seasons": 2})
    said = []
    while not (state := game.match.state).over:
        driver.settle()
        if "any empty hex" in driver.words():
            said.append(state.turn)
            assert all(f"place {at}" in state.legal() for at in hexes(state.board.empty))
        game.live.play(state.legal()[0])
    assert sorted(said) == [0, 1]


def test_a_long_headline_stays_off_the_island(driver):
    driver.shell.resize((1366, 768), 1)
    game = driver.sit(played("species", 4, 150))
    while game.match.state.turn != 1:  # the seat with the long name
        game.live.play(game.match.state.legal()[-1])
    driver.settle()
    ui = driver.shell.ui()
    name = game.display.called(1)
    (line,) = [each.rect for each in ui.contents if getattr(each, "text", "").startswith(f"{name},")]
    camera = game.controller.camera(ui.board)
    land = [island.on_screen(spot, camera).centre for spot in iter_bits(game.match.state.board.land)]
    assert not any(map(line.holds, land))
