"""The moment of Privet: a cube lifts out, shows its six faces, and flies to a row or to the discards."""

import math

from privet.cubes.rules import Taken
from privet.cubes.view import model as stack_model
from privet.cubes.view.controller import StackController
from privet.cubes.view.tokens import face_token
from privet.ui.camera import Camera, Pose
from privet.ui.frame import Layer
from privet.ui.geometry import Point, Rect, Viewport, between, clamp, ease, ease_out, mix
from privet.ui.layout import LOOSE, TIGHT
from privet.ui.scene import Model, Pace, Scene
from privet.ui.sheet import Sheet
from privet.ui.theme import BLACK, GOLD, INK, LABEL, faded


class Reveal:
    def __init__(self, controller: StackController, taken: Taken, viewport: Viewport) -> None:
        self._controller, self._taken = controller, taken
        self._camera, self._centre = controller.camera(viewport), viewport.frame.centre
        self._radius = min(viewport.frame.w * 0.3, viewport.frame.h * 0.29, 160)

    def face_at(self, direction: int, spread: float = 1) -> Rect:
        angle = math.tau * (direction + 0.5) / 6
        x, y = math.sin(angle) * self._radius * spread, -math.cos(angle) * self._radius * spread
        return Rect.around((self._centre[0] + x, self._centre[1] + y), self._radius * mix(0.2, 0.5, spread))

    def layers(self, sheet: Sheet, kind: str, share: float, goal: Rect, fitting: list[int]) -> list[Layer]:
        """`kind` is the beat: "lift", "show" or "fly"; or "choose" while the cube waits in hand."""
        controller = self._controller
        risen = ease(share / 0.7) if kind == "lift" else 1
        flown = ease(share) if kind == "fly" else 0
        spread = ease_out((share - 0.45) / 0.55) if kind == "lift" else 1
        presence = 1 - clamp(flown * 2.5)
        under, over = sheet.blank(), sheet.blank()
        halo = Rect.around(self._centre, self._radius * 3)
        under.box(halo, faded(BLACK, 0.8 * risen * presence), halo.w / 2, blur=self._radius * 0.3)
        for direction, face in enumerate(self._taken.cube):
            rect, opacity = self.face_at(direction, spread), spread * presence
            if direction in fitting and spread == 1:
                over.box(rect.inset(-7), faded(GOLD, opacity), rect.w * 0.18 + 7, outline=4)
            over.token(rect, face_token(sheet.palette, face), opacity, self._radius * 0.5)
            if direction in fitting and kind == "choose":  # the key that chooses it, on its outer edge
                outward = rect.y - 18 if rect.y < self._centre[1] - rect.h else rect.bottom + 18
                key = Rect.around((rect.centre[0], outward), 50, 20)
                over.box(key, GOLD, LOOSE)
                over.text(key, f"key {face.colour + 1}", LABEL, INK, "centre")

        start, size = self._in_the_stack()
        at = between(between(start, self._centre, risen), goal.centre, flown)
        at = at[0], at[1] - 70 * math.sin(math.pi * risen) - 50 * math.sin(math.pi * flown)
        frame = Rect.around(at, mix(mix(size, self._radius * 1.25, risen), goal.w * 1.5, flown))
        seen = controller.orbit.pose
        spin = ease(share) if kind == "lift" else 0
        pose = Pose(seen.yaw + 360 * spin + 180 * flown, seen.pitch - 75 * math.sin(math.pi * spin) ** 2)
        model = controller.cached("aloft", (self._taken.cube, controller.palette), self._model)
        cube = Scene(
            frame.inset(-TIGHT),
            Camera(pose, frame, stack_model.CUBE_OUTLINE),
            (model,),
            Pace.STILL if kind in ("choose", "show") else Pace.STIRRING,
        )
        return [under.back, over.back, cube]

    def _in_the_stack(self) -> tuple[Point, float]:
        camera, centre = self._camera, stack_model.centre(self._taken.cell)
        at, beside = camera.project(centre) + camera.project(centre + camera.view[:3, 0] * 1.74)
        return at, math.dist(at, beside)

    def _model(self) -> Model:
        palette, facing = self._controller.palette, self._controller.facing(90)
        parts = stack_model.cube(palette, self._taken.cube, (0, 0, 0), 1, stack_model.IVORY, facing)
        return Model(stack_model.tokens(palette), parts)
