"""Which faces can be read from where, and how the stack turns by itself to a side or to a cube."""

import math
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from privet.games.cubes.gui.scene.model import centre, height_at
from privet.games.cubes.gui.scene.turntable import side_yaw
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.stack import Heights
from privet.gui.game.controller import SWING_SECONDS
from privet.gui.scene.camera import Orbit, Pose
from privet.gui.scene.model import FACE_AXES

_EYE_DISTANCE = 26  # roughly
# The cosine of the angle at which a face is too narrow to read, and of one at which it reads easily.
_GLANCING, _SQUARELY = 0.36, 0.55
_DIGIT = np.array([(-0.2, -0.2, 0.51), (0.2, -0.2, 0.51), (0, 0.2, 0.51)])  # three points round it
_ALONG_THE_RAY = np.arange(0.2, 9, 0.2)[:, None, None]
# Changes of yaw and pitch, the smallest first.
_TURNS = sorted(
    ((yaw, pitch) for yaw in range(-180, 180, 15) for pitch in (0, 14, 28, 42)),
    key=lambda turn: abs(turn[0]) + 3 * turn[1],
)


def home(side: int) -> Pose:
    return Pose(side_yaw(side) + 22, 35)


def readable(heights: Heights, cell: int, direction: int, pose: Pose, least: float = _GLANCING) -> bool:
    """Whether a face is turned towards the eye, with no cube in front of its digit."""
    yaw, pitch = math.radians(pose.yaw), math.radians(pose.pitch)
    level = _EYE_DISTANCE * math.cos(pitch)
    eye = -math.sin(yaw) * level, -math.cos(yaw) * level, 3 + _EYE_DISTANCE * math.sin(pitch)
    way = np.subtract(eye, centre(cell)) / math.dist(eye, centre(cell))
    if way @ FACE_AXES[direction][2] < least:
        return False
    points = _DIGIT @ FACE_AXES[direction] + centre(cell) + way * _ALONG_THE_RAY
    return bool((points[..., 2] >= height_at(heights, points[..., :2])).all())


def in_sight(heights: Heights, cell: int, pose: Pose, wanted: Collection[int] = ()) -> bool:
    """Whether two of a cube's faces can be read, and one of the `wanted` ones, if any, easily."""
    seen = {at for at in stack.showing(heights, cell) if readable(heights, cell, at, pose)}
    return len(seen) >= 2 and (
        not wanted or any(readable(heights, cell, at, pose, _SQUARELY) for at in wanted)
    )


def pose_for(heights: Heights, cell: int, now: Pose, wanted: Collection[int] = ()) -> Pose:
    """The nearest pose from which a cube is in sight."""
    poses = [replace(now, yaw=now.yaw + yaw, pitch=now.pitch + pitch) for yaw, pitch in _TURNS]
    poses += [replace(pose, pitch=pitch) for pitch in (45, 70) for pose in poses if pose.pitch == now.pitch]
    found = (
        pose
        for faces in (wanted, ())
        for pose in poses
        if pose.pitch < 80 and in_sight(heights, cell, pose, faces)
    )
    return next(found, replace(now, pitch=80))  # from above, every top is in sight


class Viewpoint:
    def __init__(self, orbit: Orbit, side: int) -> None:
        self._orbit, self._side = orbit, side
        self._detour: tuple[Pose, Pose] | None = None  # from where, and to where, it turned to show a cube

    @property
    def _own_pose(self) -> Pose:
        """Where the player last left the view."""
        return self._detour[0] if self._detour and self._detour[1] == self._orbit.goal else self._orbit.goal

    def follow(self, side: int, round_the_table: bool) -> bool:
        """Turn to a new player's side, and return True; or else turn back from showing a cube."""
        if round_the_table and side != self._side:
            self._orbit.swing(replace(home(side), zoom=self._orbit.goal.zoom), SWING_SECONDS)
            self._side = side
            return True
        if self._own_pose != self._orbit.goal:
            self._orbit.glide(self._own_pose, SWING_SECONDS)
        return False

    def turn_to(self, heights: Heights, cell: int, wanted: Collection[int]) -> None:
        if (pose := pose_for(heights, cell, self._orbit.goal, wanted)) != self._orbit.goal:
            self._detour = self._own_pose, pose
            self._orbit.glide(pose, SWING_SECONDS * 0.6)
