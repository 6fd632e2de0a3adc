"""The cube in hand: it lifts out, shows its six faces beside the stack, and flies to a row."""

import math
from collections.abc import Callable
from functools import partial

from privet.games.cubes.gui.choices import HEAD
from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.scene import model as stack_model
from privet.games.cubes.gui.scene.animation import CARRYING, FLY, LIFT
from privet.games.cubes.gui.scene.sprites import badge, face_sprite, ring
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.position import Taken
from privet.games.cubes.text.names import colour_name
from privet.gui.scene.camera import Camera, Pose
from privet.gui.scene.frame import Layer
from privet.gui.scene.model import Model, Pace, Scene
from privet.gui.toolkit.geometry import Point, Rect, between, clamp, ease, ease_out, mix
from privet.gui.toolkit.layout import HAIR, ROW, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.theme import AQUA, LABEL, SMALL
from privet.i18n.language import tr

_RING_HEIGHT = 4.5  # in faces
_ARC = 64  # how high a cube in the air rises
_RING = ((0, -1), (1, -0.5), (1, 0.5), (0, 1), (-1, 0.5), (-1, -0.5))
_RESTING = Pose(32, 28)


class Hand:
    def __init__(self, controller: StackController, room: Rect, taken: Taken) -> None:
        self._controller, self._taken = controller, taken
        step = controller.timeline.step
        self._beat = step.kind if step and step.kind in CARRYING else None
        self._face = min(room.w * 0.26, (room.h - HEAD - ROW) / _RING_HEIGHT)
        self._panel = room._replace(h=HEAD + ROW + self._face * _RING_HEIGHT)
        self._centre = room.centre[0], room.y + HEAD + self._face * _RING_HEIGHT / 2

    def _place(self, direction: int) -> Rect:
        (x, y), face = _RING[direction], self._face
        return Rect.around((self._centre[0] + x * face * 1.17, self._centre[1] + y * face * 1.66), face)

    def _caption(self) -> str:
        taken = self._taken
        if taken.row is not None:
            return tr("Fits {colour}", colour=colour_name(taken.row))
        return tr("Which row?") if taken.fits else tr("Nothing fits")

    def lay_out(self, ui: LayoutFrame, play: Callable[[str], None] | None) -> None:
        controller, taken = self._controller, self._taken
        in_hand = bool(self._beat or controller.shown.held)
        ui.panel(self._panel)
        head, rest = self._panel.inset(TIGHT, 0).cut_top(HEAD)
        cube = stack.name(taken.cell)
        title = tr("In hand: {cube}", cube=cube) if in_hand else tr("Taken: {cube}", cube=cube)
        ui.text(head, title, LABEL, ui.palette.muted, "centre")
        if not in_hand:
            ui.sprite(Rect.around(self._centre, self._face * 0.8), controller.emblems[taken.taker])
        if self._beat == LIFT:
            return
        ui.text(rest.cut_bottom(ROW)[0].moved(0, -HAIR), self._caption(), SMALL, align="centre")
        chosen = [at for at in taken.fitting if taken.row in (None, taken.cube[at].colour)]
        for direction, face in enumerate(taken.cube):
            place, name, move = self._place(direction), f"face {direction}", f"place {COLOURS[face.colour]}"
            if direction not in chosen:
                ui.sprite(place.inset(self._face * 0.09), face_sprite(ui.palette, face), 0.72)
                continue
            ui.sprite(place, face_sprite(ui.palette, face))
            if ui.hovered(name) or move in controller.suggested:
                ring(ui, place, AQUA, SNUG)
            badge(ui, place)
            if play and controller.shown.held:
                ui.control(Control(name, place, partial(play, move), keyless=True))

    def layers(self, ui: LayoutFrame, goal: Rect | None) -> list[Layer]:
        """What moves. `goal` is the cube's place in a rack; with none, it is discarded."""
        controller, share = self._controller, self._controller.timeline.progress
        if not (self._beat or controller.shown.held):
            return []
        at, size, pose, over = self._centre, self._face * 1.45, _RESTING, ui.blank()
        if self._beat == LIFT:
            (start, small), risen, seen = self._in_the_stack(ui), ease(share / 0.8), controller.orbit.pose
            arc = math.sin(math.pi * risen)
            at, size = between(start, at, risen), mix(small, size, risen) * (1 + 0.7 * arc)
            at = at[0], at[1] - _ARC * arc
            pose = Pose(
                mix(seen.yaw % 360 - 360, pose.yaw, risen), mix(seen.pitch, pose.pitch, risen) - 60 * arc**2
            )
            self._fan_out(over, ease_out((share - 0.7) / 0.3))
        elif self._beat == FLY:
            flown = ease(share)
            end = goal or Rect.around((at[0], at[1] + self._face), 1)
            arc = math.sin(math.pi * flown) if goal else 0
            at, size = between(at, end.centre, flown), mix(size, end.w * 1.5, flown) * (1 + 0.4 * arc)
            at, pose = (at[0], at[1] - _ARC * arc), Pose(pose.yaw + 270 * flown, pose.pitch)
        frame = Rect.around(at, size)
        model = controller.cached("aloft", (self._taken.cube, controller.palette), self._model)
        pace = Pace.MOVING if self._beat in (LIFT, FLY) else Pace.STILL
        return [
            over.back,
            Scene(frame.inset(-TIGHT), Camera(pose, frame, stack_model.CUBE_OUTLINE), (model,), pace),
        ]

    def _fan_out(self, ui: LayoutFrame, spread: float) -> None:
        for direction, face in enumerate(self._taken.cube):
            place = Rect.around(
                between(self._centre, self._place(direction).centre, spread), self._face * 0.82
            )
            ui.sprite(place, face_sprite(ui.palette, face), clamp(spread))

    def _in_the_stack(self, ui: LayoutFrame) -> tuple[Point, float]:
        camera, centre = self._controller.camera(ui.board), stack_model.centre(self._taken.cell)
        at, beside = camera.project(centre) + camera.project(centre + camera.view[:3, 0] * 1.74)
        return at, math.dist(at, beside)

    def _model(self) -> Model:
        palette = self._controller.palette
        parts = stack_model.cube(palette, self._taken.cube, (0, 0, 0), 1, stack_model.IVORY)
        return Model(stack_model.sprites(palette), parts)
