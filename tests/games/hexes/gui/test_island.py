"""The island can be read and planned on: nothing hides a hex, and every mark and beat means what it says."""

import math
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from privet.core.rng import Chance
from privet.games import load
from privet.games.hexes.gui.scene import animation, island, marks, plants
from privet.games.hexes.rules import lookahead
from privet.games.hexes.rules.grid import Hex, hex_at, hexes, singles
from privet.gui.scene.surfaces import Mould
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import ToPuzzle
from privet.referee.referee import Referee
from privet.storage.puzzles import course
from privet.storage.saved_match import SavedMatch
from tests.core.playing import table
from tests.folders import CASES
from tests.games.hexes.drawing import position
from tests.gui.screens.moving import by_mouse
from tests.gui.screens.tour import played

CLEARING = """
     . . . . .
    . . . . . .
   5 . . 5 . . .
    . . . . . .
     . . . . .
"""


def sit_at(hands, state):
    match = table("species", state.players)
    match.states[0] = state
    hands.shell.show(game := Play(hands.shell, Referee(SavedMatch(match, None))))
    hands.settle()
    return game


def parts(game):
    return [part for model in game.controller.models()[1:] for part in model.parts]


def hex_under(x, y):
    r = -y / 1.5
    near = (
        Hex(round(x / math.sqrt(3) - r / 2) + dq, round(r) + dr) for dq in (-1, 0, 1) for dr in (-1, 0, 1)
    )
    return min(near, key=lambda at: math.dist(island.centre(at)[:2], (x, y)))


def marked(game, token):
    return {hex_under(*part.centre[:2]) for part in parts(game) if part.token == token}


def visible_points(part):
    if isinstance(part.shape, Mould):
        points = part.shape.fine.points
    else:  # a round badge, a pill, or the face of a die
        around = np.linspace(0, math.tau, 16)
        flat = 0.62 if part.token.shape == "pill" else 1
        points = np.stack([np.cos(around), np.sin(around) * flat, 0 * around], 1) / 2
    return points * part.size @ np.array(part.axes) + part.centre


@pytest.mark.parametrize(("players", "radius"), [(1, 4), (4, 8), (4, 10)])
def test_no_piece_or_badge_covers_another_hex_in_the_home_view(hands, players, radius):
    state = table("species", players, f"radius={radius}", "blocks=200").state.play("card 1")
    board = state.board
    shore = [each for each in singles(board.land) if hex_at(each).distance == radius]
    for at, single in enumerate(Chance("shore").shuffled(shore)):
        board = board.with_dice(at % players, at % 7, single) if at % 7 else board.with_blocks(single)
    game = sit_at(hands, replace(state, board=board, card=state.rules.card(6)))
    eye, checked = game.controller.camera(game.viewport).eye, Counter()
    sides = np.array([(math.cos(angle), math.sin(angle)) for angle in np.radians([0, 60, 120])])
    for part in parts(game):
        if part.token.shape not in ("shadow", "hexagon") and len(points := visible_points(part)):
            points = points[points[:, 2] >= 0]
            behind = eye + (points - eye) * (eye[2] / (eye[2] - points[:, 2:]))
            off = behind[:, :2] - island.centre(hex_under(*part.centre[:2]))[:2]
            # The groove between two tiles belongs to neither.
            assert abs(off @ sides.T).max() <= math.sqrt(3) / 2 * 1.075, part
            checked[part.token.shape] += 1
    assert checked["pill"] and checked["tile"] > 40


def test_each_players_6s_can_be_counted_by_colour_and_by_emblem(hands):
    state = position("6 f F . 6 f . 6 2 b B", 1, players=3)
    game = sit_at(hands, state)
    for seat, look in enumerate(game.controller.looks):
        flowers = [part for part in parts(game) if part.shape is plants.plant(6, look.colour, False)]
        assert len(flowers) == state.scores[seat]
        assert marked(game, look.token) == set(hexes(state.board.dice[seat][0]))


def test_hexes_where_a_6_would_die_are_marked_before_the_click(hands):
    game = sit_at(hands, position(CLEARING, 6))
    by_mouse(hands, "place -1,2")
    hands.settle()
    doomed = set(hexes(lookahead.wilting(game.match.state)))
    assert doomed and marked(game, marks.WILTS) == doomed and not marked(game, marks.OPEN) & doomed


def test_pointing_shows_where_a_die_leads_what_it_costs_and_its_hex(hands):
    game = sit_at(hands, position(CLEARING.replace("5", "4"), 5))
    spot = Hex(2, 2).area
    hands.inputs.move(hands.pixel(hands.find(spot)))
    assert marked(game, marks.PROMISED) == set(hexes(game.controller.prospect().leads_to)) - {Hex(1, 2)}
    assert "on 6 hexes" in hands.words() and "cost a block" in hands.words() and "2,2" in hands.words()


def test_a_hex_that_would_crowd_a_6_is_marked_and_names_it(hands):
    game = sit_at(hands, position(" . # .\n# 6 . 2\n . # #", 1))
    assert marked(game, marks.CROWDS) == {Hex(0, 0), Hex(1, 1), Hex(-1, 2)}
    hands.inputs.move(hands.pixel(hands.find(Hex(0, 0).area)))
    assert marked(game, marks.CROWDED) == {Hex(0, 1)} and "too crowded" in hands.words()


def test_the_offer_to_wind_down_gives_way_on_the_last_card(hands):
    sit_at(hands, position(" # # # #\n# 6 . 1 .\n . . # #", 2, blocks=7))
    assert "last of the game" in hands.words() and "wind down" not in hands.controls


def test_a_sweep_plants_several_and_none_that_would_die(hands):
    game = sit_at(hands, position(CLEARING, 6))
    row = [hands.find(at.area) for at in (Hex(-1, 1), Hex(2, 1))]
    hands.sweep(*row)
    hands.sweep(*reversed(row))
    state = game.match.state
    assert len(state.placed) >= 2 and state.play("done").scores[0] == len(state.placed)


def test_cards_with_no_choice_pass_as_one_beat(hands):
    game = sit_at(hands, position("2 # . .", 2, deck=(2, 3, 4, 5, 6)))
    game.controller.jump()
    game.match.states[:], game.match.moves[:], game.match.cursor = game.match.states[:1], [], 0
    game.live.referee.carry_on()
    assert game.match.state.flips >= game.match.states[0].flips + 5
    assert [beat.kind for beat in game.controller.timeline.beats] == [animation.PASS, animation.FLIP]
    hands.shell.refresh()
    assert "pass by" in hands.words()


def test_done_answers_even_when_the_same_card_comes_again(hands):
    game = hands.begin("species", seed=2)
    hands.shell.change_settings(speed=0)
    for _ in range(12):
        before = hands.words()
        hands.press("main")
        hands.settle()
        assert hands.words() != before
    hands.shell.change_settings(speed=1)
    hands.press("main")
    assert game.effects(hands.shell.sheet())[0]


def test_pointing_at_a_stage_shows_its_card(hands):
    hands.begin("species")
    hands.inputs.move(hands.pixel(hands.controls["stage 4"].rect.centre))
    assert "4  ·  Flank" in hands.words()


def test_the_keys_cursor_is_named_and_one_key_plays_a_hint(hands):
    game = hands.begin("species")
    hands.type("dd")
    assert "1,0" in hands.words()
    hands.type(" ")
    assert game.match.moves[-1] == "place 1,0"
    hands.key("enter")
    hands.settle()
    hands.type("h")
    hands.press("main")
    hands.settle()
    (move,) = game.controller.suggested
    cursor = game.match.cursor
    hands.type("h")
    assert game.match.moves[cursor] == move and not marked(game, marks.HINTED)


def test_an_old_hint_leaves_no_mark_when_another_die_is_chosen(hands):
    game = hands.sit(load(CASES / "species-lines.json"))
    game.controller.suggest("line 1,2 w")
    assert marked(game, marks.HINTED)
    hands.click(hands.find(Hex(3, -1).area))
    assert not marked(game, marks.HINTED)


@pytest.mark.parametrize("share", [0.1, 0.5, 0.9])
def test_only_the_hexes_that_change_are_animated(hands, share):
    game = hands.sit(played("species", 2, 120))
    game.live.play("done")
    beat = game.controller.timeline.beat
    game.controller.advance(beat.seconds * share)
    moving = {hex_under(*part.centre[:2]) for part in game.controller.models()[-1].parts}
    assert moving == set(hexes(beat.after.board.blocks & ~beat.before.board.blocks)) != set()


def test_a_die_that_will_move_wears_an_arrow_on_that_side_and_no_cross(hands):
    game = sit_at(hands, position("# 1 . . 2", 1, cards=["tumbleweed"]))
    (arrow,) = (part for part in parts(game) if part.token == marks.MOVES)
    assert arrow.axes[0] == pytest.approx((1, 0, 0)) and arrow.centre[0] > island.centre(Hex(1, 0))[0]
    assert not marked(game, marks.GOES)


def test_pointing_marks_the_block_that_a_line_would_clear(hands):
    game = sit_at(hands, position("2 . . # .", 3, cards=["root"]))
    hands.inputs.move(hands.pixel(hands.find(Hex(1, 0).area)))
    assert marked(game, marks.GOES) == {Hex(3, 0)}


@pytest.mark.parametrize("number", range(1, 6))
def test_at_a_table_leaves_keep_off_the_rim_of_their_owners_ground(hands, number):
    game = sit_at(hands, position(f"{number} . b", 1, players=2))
    leaves = plants.plant(number, game.controller.looks[0].colour if number == 5 else None, False)
    points = visible_points(next(part for part in parts(game) if part.shape is leaves))
    assert np.hypot(*points[:, :2].T).max() < 0.8


def test_the_life_cycle_shows_long_names_whole(hands):
    sit_at(hands, position("2 . .", 3, cards=["tumbleweed", "scatter", "samphire"]))
    assert {"Tumbleweed", "Scatter", "Samphire"} <= set(hands.words().split())


def test_a_puzzle_tells_of_no_earlier_move_and_promises_no_card_of_the_deck(hands):
    hands.shell.go(ToPuzzle(course("species")[0].open()[0]))
    hands.settle()
    assert "What happens is told here." in hands.words() and "Shuffling" not in hands.words()
    assert "to come" not in hands.words()


def test_a_die_that_could_lead_almost_anywhere_shows_dots_and_hides_no_star(hands):
    game = hands.begin("species")
    controller = game.controller
    controller.suggest("place 1,0")
    controller.hovered = Hex(0, 0).area
    hands.shell.refresh()
    sites = set(hexes(controller.prospect().leads_to))
    assert Hex(1, 0) in sites and not marked(game, marks.PROMISED)
    assert marked(game, marks.DISTANT) == sites - {Hex(0, 0), Hex(1, 0)}
