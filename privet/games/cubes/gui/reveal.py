"""The taken cube: it comes up large, turns through its hidden faces, and flies to its row or the heap."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.places import Places
from privet.games.cubes.gui.scene import animation, model, sprites
from privet.games.cubes.gui.scene.animation import FLIP, FLY, LOOK, RISE, VERDICT
from privet.games.cubes.gui.scene.sprites import badge, cube_sprites, face_sprite, ring, side_sprite
from privet.games.cubes.rules.pieces import COLOURS, TOP
from privet.games.cubes.rules.position import Taken
from privet.games.cubes.text.names import face_name
from privet.gui.scene.camera import Camera, Floats, Pose
from privet.gui.scene.model import Layer, Model, Pace, Scene
from privet.gui.toolkit.geometry import Point, Rect, between, clamp, ease, ease_out, mix
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.theme import BLACK, GOLD, WHITE, faded

# The camera fits a box of this many cubes in its frame. The larger it is, the gentler the perspective.
_FRAMED = 4
_OUTLINE = ((0, 0, 0), (0, 0, _FRAMED))
_LIGHT = (0.9, 0.86, 0.99, 0.96)
_STARS = 12


def _rotation(axis: Floats, angle: float) -> Floats:
    """A rotation matrix for row vectors."""
    cross = np.cross(axis, np.eye(3))
    return np.array(np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross)


def turned_between(start: Floats, end: Floats, share: float) -> Floats:
    """Interpolate between two orientations by the shortest way. pyrr's slerp fails on a half turn."""
    whole = start.T @ end
    axis = np.linalg.svd(whole - np.eye(3))[2][-1]
    sine = axis @ (whole - whole.T)[(1, 2, 0), (2, 0, 1)] / 2
    return start @ _rotation(axis, share * math.atan2(sine, (whole.trace() - 1) / 2))


# The cube is held a little askew, so that its top and one side show too.
_ASKEW = _rotation(np.array([0, 1, 0]), 0.36) @ _rotation(np.array([1, 0, 0]), 0.32)


class Hand:
    """The cube in hand at one moment. An orientation is a matrix from its axes to the camera's."""

    def __init__(self, controller: StackController, places: Places, taken: Taken) -> None:
        self._controller, self._places, self._taken = controller, places, taken
        self._step_kind, self._progress = controller.doing, controller.timeline.progress
        self._reveal = reveal = animation.reveal_of(controller.shown, taken)
        self._flips = controller.step.number if controller.step else len(reveal.turns) - 1
        self._still_turning = self._step_kind in (RISE, LOOK, FLIP)
        self._known = (
            {*reveal.seen, *reveal.turns[: self._flips + 1]} if self._still_turning else set(range(6))
        )
        self._axes = np.array([model.face_axes(at, controller.facing(90)) for at in range(6)], float)
        frame = places.stack
        face = min(frame.w / 7.4, frame.h / 11.5, 56)
        self.strip = Rect.around((frame.centre[0], frame.bottom - face * 0.8), face * 7.2, face * 1.36)
        self._size = min(frame.w, frame.h) * 0.4
        self._middle = frame.centre[0], frame.y + frame.h * 0.43

    def draw_strip(self, ui: LayoutFrame, play: Callable[[str], None] | None) -> None:
        """The six faces, filled in as they turn up. With `play`, those that fit can be clicked."""
        taken, reveal = self._taken, self._reveal
        ui.panel(self.strip, radius=self.strip.h * 0.36)
        order = dict.fromkeys([*reveal.seen, *reveal.turns, *range(6)])
        for at, cell in zip(order, self.strip.inset(self.strip.h * 0.17).columns(6), strict=True):
            place, face = cell.square(cell.w * 0.88), taken.cube[at]
            fits = at in taken.fitting and not self._still_turning
            sprite = face_sprite(ui.palette, face if at in self._known else None)
            ui.sprite(place, sprite, 1 if fits or at not in self._known else 0.5)
            if fits and play:
                name = f"face {face.colour}"
                choose = partial(play, f"place {COLOURS[face.colour]}")
                ui.control(Control(name, place, choose, keyless=True, name=face_name(face)))
                if ui.hovered(name):
                    ring(ui, place, WHITE)
            if fits:
                badge(ui, place)

    def layers(self, ui: LayoutFrame) -> list[Layer]:
        point, size, orientation = self._pose(ui)
        behind, frame = ui.blank(), Rect.around(point, size * _FRAMED)
        if self._reveal.lucky and self._step_kind == VERDICT:
            self._celebrate(behind)
        else:
            behind.box(
                Rect.around(point, size * 1.05).moved(size * 0.06, size * 0.16),
                faded(BLACK, 0.5),
                size / 4,
                blur=size / 5,
            )
        camera = Camera(Pose(0, 0), frame, _OUTLINE)
        palette, faces = self._controller.palette, (None, *self._taken.cube)
        cube = Model(tuple(side_sprite(palette, face) for face in faces), sharpness=2)
        if self._step_kind == RISE:  # painting the large faces now would make the start of the movement jerk
            cube = Model(cube_sprites(palette))
        shown = self._known | set(self._reveal.turns[: self._flips + 2] if self._step_kind == FLIP else ())
        for at, (right, up, out) in enumerate((self._axes @ orientation @ camera.view[:3, :3].T).tolist()):
            sprite = side_sprite(palette, self._taken.cube[at] if at in shown else None)
            cube.parts.append(
                model.cube_side(sprite, (0, 0, _FRAMED / 2), (tuple(right), tuple(up), tuple(out)), _LIGHT)
            )
        cube = self._controller.cached("in hand", cube.parts, lambda: cube)
        pace = Pace.STILL if self._step_kind in ("", VERDICT) else Pace.MOVING
        return [behind.back, Scene(Rect.around(point, size * 1.8), camera, (cube,), pace)]

    def _held_with(self, direction: int) -> Floats:
        return np.array(self._axes[direction].T @ _ASKEW)

    def _pose(self, ui: LayoutFrame) -> tuple[Point, float, Floats]:
        """The cube's middle and size on screen, and its orientation."""
        turns, share = self._reveal.turns, ease(self._progress)
        held = self._held_with(turns[self._flips])
        if self._step_kind == RISE:
            camera, middle = self._controller.camera(ui.board), model.centre(self._taken.cell, model.LIFT)
            start, beside = camera.project(np.array([middle, middle + camera.view[:3, 0]]))
            size = mix(math.dist(start, beside), self._size, share)
            return between(start, self._middle, share), size, turned_between(camera.view[:3, :3], held, share)
        if self._step_kind == FLIP:
            return (
                self._middle,
                self._size,
                turned_between(held, self._held_with(turns[self._flips + 1]), share),
            )
        if self._step_kind == FLY:
            goal, lying = self._goal()
            x, y = between(self._middle, goal.centre, share)
            size = mix(self._size, goal.w, ease_out(self._progress * 0.6 + share * 0.4))
            return (
                (x, y - self._size * 0.35 * math.sin(math.pi * share)),
                size,
                turned_between(held, lying, share),
            )
        return self._middle, self._size, held

    def _goal(self) -> tuple[Rect, Floats]:
        """Where the cube lands, and its orientation there."""
        taken, state = self._taken, self._controller.shown
        if taken.row is None:
            heap = self._places.heap
            return heap.square(len(self._controller.discards)), self._axes[TOP].T @ heap.camera.view[:3, :3]
        tray = self._places.tray_of(taken.receiver)
        place = tray.square(taken.row, state.rows[taken.receiver][taken.row])
        upwards = taken.cube.index(taken.face(taken.row))
        return place.moved(0, place.w / 4), self._axes[upwards].T @ tray.camera.view[:3, :3]

    def draw_trails(self, ui: LayoutFrame) -> None:
        """A dotted line from the cube to each socket that it fits."""
        state, receiver = self._controller.shown, self._taken.receiver
        for colour in self._taken.fits:
            goal = self._places.tray_of(receiver).socket(colour, state.rows[receiver][colour])
            dots = max(2, round(math.dist(self._middle, goal.centre) / 18))
            for share in np.linspace(0, 1, dots).tolist():
                x, y = between(self._middle, goal.centre, share)
                dot = x, y - self._size * 0.25 * math.sin(math.pi * share)
                if math.dist(dot, self._middle) > self._size * 0.75 and math.dist(dot, goal.centre) > goal.w:
                    ui.box(Rect.around(dot, 6), GOLD, 3)

    def _celebrate(self, ui: LayoutFrame) -> None:
        burst = ease_out(self._progress * 1.6)
        ui.sprite(Rect.around(self._middle, self._size * (1.5 + 1.3 * burst)), sprites.RAYS, painted=160)
        for star in range(_STARS):
            angle, far = math.tau * (star + 0.3) / _STARS, self._size * burst * (0.82 + 0.16 * (star % 2))
            point = self._middle[0] + far * math.cos(angle), self._middle[1] + far * math.sin(angle)
            size = self._size * (0.2 - 0.06 * (star % 2))
            ui.sprite(Rect.around(point, size), sprites.STAR, clamp(5 * (1 - self._progress)), painted=size)
