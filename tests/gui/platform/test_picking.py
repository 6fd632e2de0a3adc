"""Picking against the picture: each cube or hex is drawn in a colour of its own, and read back."""

import copy
import math
import random
from dataclasses import replace

import numpy as np
import pytest

from privet.games.cubes.gui.scene import model as stack_model
from privet.games.hexes.gui.scene import island
from privet.games.hexes.gui.scene.pieces import DIE_HEIGHT
from privet.games.hexes.rules.grid import hexes
from privet.gui.scene.camera import PITCHES, Pose
from privet.gui.scene.model import BARE, Model, Pace, mesh_part
from privet.gui.scene.surfaces import LodMesh
from tests.gui.screens.walk import played

WINDOWS = [((1024, 640), 1), ((1366, 768), 1), ((777, 911), 1.25), ((2000, 1250), 2)]
TILE = LodMesh(island.white_tile())
MARGIN = 2  # layout units from an edge, within which the mesh and the exact shape may disagree


def drawn_spots(window, places, pace):
    """For every pixel, the number of the place drawn there, from 1; 0 for nothing, or for wood.

    Also, whether the pixel lies in a dark groove, which the cubes on either side share.
    """

    def recoloured(part):
        if part.shape == "decal":
            return None
        if isinstance(part.shape, LodMesh):
            return recoloured_form(part)
        distance, number = min(
            (math.dist(part.centre[: len(at)], at), number) for number, at in enumerate(places, 1)
        )
        number *= distance < 0.2
        body = (
            number % 32 * 8 / 255,
            number // 32 * 8 / 255,
            part.shape == "plate" and number > 0 and not tiles,
            1,
        )
        return part._replace(body=body, sprite=BARE, lit=False)

    def recoloured_form(part):
        """Dice and tiles alone: leaves are ragged, and are picked by the tile under them."""
        if not tiles:  # the turntable
            return None
        heights = part.shape.fine.points[:, 2] * part.shape.size
        if part not in tiles and not math.isclose(heights.max(initial=0), DIE_HEIGHT, abs_tol=1e-4):
            return None
        form, colour = copy.copy(part.shape), recoloured(part._replace(shape="tile")).body
        form.fine = form.fine._replace(colours=np.full_like(form.fine.colours, colour))
        return part._replace(shape=form, lit=False)

    tiles = [mesh_part(TILE, (*at, 0.01)) for at in places if len(at) == 2]
    table, frame = window.shell.top.controller, window.shell.frame()
    key = table.models()
    models = (*key, Model(key[0].sprites, tiles))
    models = table.cached(
        "test",
        key,
        lambda: tuple(Model(each.sprites, [*filter(None, map(recoloured, each.parts))]) for each in models),
    )
    scene = replace(table.scene(window.shell.top.viewport), models=models, pace=pace)
    picture = window.renderer.picture(replace(frame, felt=(0, 0, 0, 1), back=[], layers=[scene]))
    red, green, blue = np.asarray(picture, int).transpose(2, 0, 1)
    return np.where((red % 8 == 0) & (green % 8 == 0), red // 8 + green // 8 * 32, -1), blue > 0


@pytest.mark.parametrize("game", ["privet", "species"])
def test_what_is_picked_at_a_pixel_is_what_is_drawn_there(window, driver, game):
    chance, shell = random.Random(4), window.shell
    match = played(game, 2, 70)
    if game == "species":
        board = match.state.board
        match.states[-1] = replace(
            match.state, board=board._replace(blocks=0, empty=board.empty | board.blocks)
        )
    table = driver.sit(match).controller
    if game == "privet":
        spots = {cell: stack_model.centre(cell) for cell in range(216)}
    else:
        spots = {at.area: island.centre(at)[:2] for at in hexes(table.shown.board.land)}
    names, checked, hits = [None, *spots], 0, set()
    for round_ in range(24):
        shell.resize(*WINDOWS[round_ % len(WINDOWS)])
        pose = Pose(
            chance.uniform(0, 360),
            chance.uniform(*PITCHES),
            chance.uniform(0.7, 1.8),
            (chance.uniform(-0.1, 0.1), 0),
        )
        table.orbit.glide(Pose(90 * round_, PITCHES[round_ % 2]) if round_ < 4 else pose, 0)
        drawn, groove = drawn_spots(window, list(spots.values()), Pace.STILL if round_ % 3 else Pace.MOVING)
        margin = math.ceil(MARGIN * shell.scale)
        for _ in range(400):
            x = chance.randrange(margin, int(shell.top.viewport.window.w * shell.scale) - margin - 1)
            y = chance.randrange(margin, int(shell.top.viewport.window.h * shell.scale) - margin - 1)
            around = np.s_[y - margin : y + margin + 1, x - margin : x + margin + 1]
            if drawn[around].min() == drawn[around].max() >= 0:
                picked = shell.top.spot_at(((x + 0.5) / shell.scale, (y + 0.5) / shell.scale))
                seen = names[drawn[y, x]]
                shared = groove[around].any() and math.dist(spots[picked], spots[seen]) < 1.5
                assert picked == seen or shared, (shell.size, table.orbit.pose, x, y)
                checked += 1
                hits.add(picked)
    assert checked > 7000 and len(hits) > 80
