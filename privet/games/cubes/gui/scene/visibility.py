"""Which faces can be seen from where, and the least turn that brings a cube into sight."""

import math
from collections.abc import Collection
from dataclasses import replace

from privet.games.cubes.gui.scene.model import centre, filled
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.stack import Heights
from privet.gui.scene.camera import Pose
from privet.gui.scene.model import FACE_AXES

_FAR = 26  # about the eye's distance
_GLANCING = 0.25  # the cosine below which a face is too narrow to read
_STEP = 0.2
_TURNS = sorted(
    ((yaw, pitch) for yaw in range(-180, 180, 15) for pitch in (0, 14, 28, 42)),
    key=lambda turn: abs(turn[0]) + 1.5 * turn[1],
)


def readable(heights: Heights, cell: int, direction: int, pose: Pose) -> bool:
    yaw, pitch = math.radians(pose.yaw), math.radians(pose.pitch)
    level = _FAR * math.cos(pitch)
    eye = -math.sin(yaw) * level, -math.cos(yaw) * level, 2 + _FAR * math.sin(pitch)
    middle, (right, up, out) = centre(cell), FACE_AXES[direction]
    dx, dy, dz = way = [(to - at) / math.dist(eye, middle) for to, at in zip(eye, middle, strict=True)]
    if sum(a * b for a, b in zip(way, out, strict=True)) < _GLANCING:
        return False
    for across, along in ((-0.2, -0.2), (0.2, -0.2), (0, 0.2)):
        x, y, z = (
            m + r * across + u * along + o * 0.51 for m, r, u, o in zip(middle, right, up, out, strict=True)
        )
        steps = (_STEP * count for count in range(1, round(9 / _STEP)))
        if any(filled(heights, (x + dx * step, y + dy * step, z + dz * step)) for step in steps):
            return False
    return True


def in_sight(heights: Heights, cell: int, pose: Pose, wanted: Collection[int] = ()) -> bool:
    """Two of its faces can be read, and one of the `wanted` ones if any is."""
    seen = {at for at in stack.showing(heights, cell) if readable(heights, cell, at, pose)}
    return len(seen) >= 2 and (not wanted or bool(seen.intersection(wanted)))


def pose_for(heights: Heights, cell: int, now: Pose, wanted: Collection[int] = ()) -> Pose:
    poses = [replace(now, yaw=now.yaw + yaw, pitch=now.pitch + pitch) for yaw, pitch in _TURNS]
    poses += [replace(pose, pitch=pitch) for pitch in (45, 70) for pose in poses if pose.pitch == now.pitch]
    found = (
        pose
        for faces in (wanted, ())
        for pose in poses
        if pose.pitch < 80 and in_sight(heights, cell, pose, faces)
    )
    return next(found, replace(now, pitch=80))  # from above, every top is in sight
