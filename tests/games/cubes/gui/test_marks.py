"""The marks on the stack and the camera's helpers, with no screen."""

import math

import numpy as np
import pytest

from privet.games.cubes.gui.assists import last_picks
from privet.games.cubes.gui.scene import marks, model, victory_scene, visibility
from privet.games.cubes.gui.scene.sprites import FITTING, TICK, face_sprite
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import FACES
from privet.gui.render.paint_sprites import paint_sprite
from privet.gui.scene.camera import Camera, Pose
from privet.gui.scene.model import FACE_AXES
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.theme import CLEAR, FELT, contrast
from tests.games.cubes.tables import wander


def test_no_badge_lies_on_a_digit():
    for face in (FACES[f"r{digit}"] for digit in range(10)):
        sprite = face_sprite(FELT, face)._replace(ground=CLEAR)
        digit, symbol = (
            np.asarray(paint_sprite(each, 100))[..., 3] for each in (sprite, sprite._replace(text=""))
        )
        ys, xs = np.nonzero((digit > 127) & (symbol < 10))
        ink = np.stack([xs - 49.5, 49.5 - ys], axis=1) / 100 * model.INLAY
        for place in (marks.FIT_AT, *marks.OTHERS_AT):
            assert np.linalg.norm(ink - place, axis=1).min() > marks.BADGE_SIZE / 2, (face, place)


def test_the_tick_is_plain_on_every_face():
    for ground in (*FELT.faces, FITTING):
        assert max(contrast(ground, TICK.ground), contrast(ground, TICK.rim)) > 4.5


@pytest.mark.parametrize("seed", range(6))
def test_any_cube_that_can_be_taken_can_be_turned_into_sight(seed):
    state = wander(seed, 4, moves=35 * (seed + 1)).state
    targets = model.targets(state.heights, None)
    for column in state.takeable(state.turn):
        cell = stack.top_cell(state.heights, column)
        pose = visibility.pose_for(state.heights, cell, Pose(22, 33))
        camera = Camera(pose, Rect(0, 0, 700, 600), model.outline(model.skyline(state.heights), 0))
        faces = [
            np.add(model.centre(cell), np.multiply(FACE_AXES[at][2], 0.5))
            for at in stack.showing(state.heights, cell)
        ]
        assert cell in [targets.at(camera, point) for point in camera.project(faces)]
        assert visibility.pose_for(state.heights, cell, pose) == pose


def test_the_view_closes_in_as_the_stack_shrinks_and_never_cuts_it_off():
    frame, sizes = Rect(0, 0, 900, 600), []
    for state in wander(1, 4).states[::20]:
        tops = [model.centre(stack.top_cell(state.heights, column)) for column in range(stack.COLUMNS)]
        corners = [(x + a, y + b, z + 0.5) for x, y, z in tops for a in (-0.5, 0.5) for b in (-0.5, 0.5)]
        height = model.skyline(state.heights)
        for yaw in range(0, 360, 45):
            camera = Camera(Pose(yaw, 45 - 2 * height), frame, model.outline(height, 0))
            assert all(map(frame.inset(-10).holds, camera.project(corners)))
        sizes.append(math.dist(*camera.project([(0, 0, 0), (1, 0, 0)])))
    assert sizes == sorted(sizes) and sizes[-1] > 1.2 * sizes[0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_rivals_last_pick_is_marked_until_the_turn_ends(players):
    match, latest = wander(2, players, moves=60), {}
    for cursor, state in enumerate(match.states):
        if state.last:
            latest[state.last.taker] = state.last
        assert set(last_picks(match.states, cursor)) == {
            latest[seat] for seat in latest if seat != state.turn
        }


@pytest.mark.parametrize("rules", [{}, {"teams": True, "head_starts": [2, 1, 2, 1]}, {"count_down": True}])
def test_the_winners_rows_are_the_cubes_that_built_them(rules):
    match = wander(3, 4, rules | {"row_length": 4})
    end, dealt = match.state, [set(cube) for cube in match.state.deal]
    rows = victory_scene.rows_of(match.states, end)
    assert [len(row.cubes) for row in rows] == [4, 4]
    for row in rows:
        assert [cube[0].digit for cube in row.cubes] == [end.rules.digit(place) for place in range(4)]
        assert all(set(cube) in dealt for cube in row.cubes[end.rules.lent(end.winners[0]) :])
