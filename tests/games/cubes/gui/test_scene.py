"""The stack's model, its marks and the steps of its animation, with no screen."""

import numpy as np
import pytest

from privet.games.cubes.gui.reveal import turned_between
from privet.games.cubes.gui.scene import animation, marks, model, turntable, viewpoint
from privet.games.cubes.gui.scene.sprites import TICK, side_sprite
from privet.games.cubes.gui.scene.tray import rows_of
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import FACES, TOP
from privet.games.cubes.text.reactions import Pick, pick_of
from privet.gui.render.paint_sprites import paint_sprite
from privet.gui.scene.camera import Camera, Pose
from privet.gui.scene.model import FACE_AXES
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.theme import FELT, contrast
from tests.core.playing import play_on, privet_mix, table
from tests.games.cubes.tables import wander


def test_no_badge_lies_on_a_digit():
    for face in (FACES[f"r{digit}"] for digit in range(10)):
        sprite = side_sprite(FELT, face)
        whole, bare = (
            np.asarray(paint_sprite(each, 100), int) for each in (sprite, sprite._replace(text=""))
        )
        ys, xs = np.nonzero(abs(whole - bare).max(axis=2) > 100)
        ink = np.stack([xs - 49.5, 49.5 - ys], axis=1) / 100
        for place in marks.BADGES_AT:
            assert np.linalg.norm(ink - place, axis=1).min() > marks.BADGE_SIZE / 2, (face, place)


def test_the_tick_is_plain_on_every_face():
    for ground in FELT.faces:
        assert max(contrast(ground, TICK.ground), contrast(ground, TICK.rim)) > 3


@pytest.mark.parametrize("seed", range(6))
def test_any_cube_that_can_be_taken_can_be_turned_into_sight(seed):
    state = wander(seed, 4, moves=35 * (seed + 1)).state
    targets = model.targets(state.heights, None)
    for column in state.takeable(state.turn):
        cell = stack.top_cell(state.heights, column)
        pose = viewpoint.pose_for(state.heights, cell, Pose(22, 33))
        camera = Camera(pose, Rect(0, 0, 700, 600), turntable.OUTLINE)
        faces = [
            np.add(model.centre(cell), np.multiply(FACE_AXES[at][2], 0.5))
            for at in stack.showing(state.heights, cell)
        ]
        assert cell in [targets.at(camera, point) for point in camera.project(faces)]
        assert viewpoint.pose_for(state.heights, cell, pose) == pose


@pytest.mark.parametrize("facing", [0, 90, 180, 270])
def test_a_top_face_is_darkest_next_to_a_wall_whichever_way_its_digit_is_turned(facing):
    state = wander(1, 2, moves=0).state.play("take a1")  # walls now stand to the north and the east
    top = model.cubes(FELT, state.view(), [stack.top_cell(state.heights, 0)], facing, model.SHADE)[TOP]
    corners = np.array([(x, y) for y in (-1, 1) for x in (-1, 1)]) @ np.array(top.axes)[:2, :2]
    assert corners[np.argmin(top.shades)].round().tolist() == [1, 1]
    assert corners[np.argmax(top.shades)].round().tolist() == [-1, -1]


def test_a_cube_turns_evenly_between_any_two_faces():
    for start in np.array(FACE_AXES, float):
        for end in np.array(FACE_AXES, float):
            half = turned_between(start, end, 0.5)
            assert np.allclose(turned_between(start, end, 1), end)
            assert np.allclose(start.T @ half, half.T @ end)


@pytest.mark.parametrize("seed", range(6))
def test_a_pick_keeps_up_the_pace_and_a_gamble_stops_at_its_first_fit(seed):
    for before, move, after in play_on(table(*privet_mix(seed), seed=seed), 80).history():
        if move.startswith("take"):
            person, computer = (
                sum(step.seconds for step in animation.move_steps(before, after, 0, bot) if step.cursor == 0)
                for bot in (False, True)
            )
            pick, reveal = pick_of(before, after), animation.reveal_of(before, after.last)
            assert computer < person < (1.1 if pick is Pick.SURE else 3)
            assert reveal.lucky == (pick is Pick.LUCKY)
            if pick is not Pick.MISS:
                assert [at for at in reveal.turns if at in after.last.fitting] == [reveal.turns[-1]]


def test_a_finished_row_and_one_to_win_each_have_their_moment():
    match = play_on(table("privet", 2, "row_length=4"))
    moments = {animation.FULL_ROW: [], animation.ONE_TO_WIN: []}
    for before, _, after in match.history():
        for step in animation.move_steps(before, after, 0, False):
            moments.get(step.kind, []).append(after.last.receiver)
    end = match.state
    assert len(moments[animation.FULL_ROW]) == sum(rows.count(4) for rows in end.rows)
    assert sorted(moments[animation.ONE_TO_WIN]) == [seat for seat in (0, 1) if end.to_go(seat) <= 1]


@pytest.mark.parametrize("rules", [{}, {"teams": True, "head_starts": [2, 1, 2, 1]}, {"count_down": True}])
def test_a_tray_holds_the_cubes_that_built_its_rows(rules):
    match = wander(3, 4, rules | {"row_length": 4})
    end, picks = match.state, [state.last for state in match.states[1:]]
    for player in range(4):
        for colour, row in rows_of(end, picks, player).items():
            upwards = [(colour, end.rules.digit(place)) for place in range(end.rows[player][colour])]
            assert [cube[direction] for cube, direction in row] == upwards
            assert all(cube in end.deal for cube, _ in row[end.rules.head_start(player) :])
