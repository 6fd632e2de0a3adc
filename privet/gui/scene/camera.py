"""A camera that circles the table. World axes: x east, y north, z up."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyrr import matrix44

from privet.gui.toolkit.geometry import Point, Rect, Vector, clamp, ease, mix

Floats = NDArray[np.float64]
FIELD = 24.0  # degrees from top to bottom of the frame; narrow, so that far digits stay large
PITCHES = (8.0, 88.0)  # never straight down, where "up" has no meaning
ZOOMS = (0.6, 2.4)
_FASTEST_SPIN = 720  # degrees a second
_SPIN_BRAKING = 220  # a spin's speed is this times the square of the seconds that it has left


@dataclass(frozen=True)
class Pose:
    yaw: float  # degrees; 0 looks from the south, and 90 from the west
    pitch: float
    zoom: float = 1
    pan: Point = (0, 0)  # as a share of the frame

    def towards(self, goal: "Pose", share: float) -> "Pose":
        return Pose(
            mix(self.yaw, goal.yaw, share),
            mix(self.pitch, goal.pitch, share),
            mix(self.zoom, goal.zoom, share),
            (mix(self.pan[0], goal.pan[0], share), mix(self.pan[1], goal.pan[1], share)),
        )


@dataclass(frozen=True)
class Camera:
    pose: Pose
    frame: Rect  # where the subject is fitted at zoom 1
    outline: tuple[Vector, ...]  # the subject's outermost points, as seen from the south

    @cached_property
    def _fit(self) -> tuple[Floats, float, float]:
        """The target, the distance at which the outline fills the frame, and the offset that centres it."""
        points = np.array(self.outline)
        target = np.array([0, 0, points[:, 2].max() / 2])
        x, y, z = (points - target).T
        sine, cosine = math.sin(math.radians(self.pose.pitch)), math.cos(math.radians(self.pose.pitch))
        up, nearer = y * sine + z * cosine, z * sine - y * cosine
        slope = math.tan(math.radians(FIELD / 2))
        for_height = ((up / slope + nearer).max() + (nearer - up / slope).max()) / 2
        for_width = (abs(x) * max(1, self.frame.h) / max(1, self.frame.w) / slope + nearer).max()
        distance = max(for_height, for_width)
        heights = up / (distance - nearer) / slope
        return target, distance, (heights.max() + heights.min()) / 2

    @cached_property
    def eye(self) -> Floats:
        target, distance, _ = self._fit
        yaw, pitch = math.radians(self.pose.yaw), math.radians(self.pose.pitch)
        away = [-math.sin(yaw) * math.cos(pitch), -math.cos(yaw) * math.cos(pitch), math.sin(pitch)]
        return np.array(target + distance * np.array(away))

    @cached_property
    def view(self) -> Floats:
        return np.array(matrix44.create_look_at(self.eye, self._fit[0], np.array([0.0, 0.0, 1.0])))

    @cached_property
    def to_screen(self) -> Floats:
        """The matrix from world coordinates to layout units and depth, for row vectors."""
        _, distance, offset = self._fit
        lens = matrix44.create_perspective_projection(FIELD, 1.0, distance * 0.3, distance * 2.5)
        half = max(1, self.frame.h) / 2 * self.pose.zoom
        x, y = self.frame.centre
        place = np.diag([half, -half, 1.0, 1.0])
        place[3, :2] = (
            x + self.pose.pan[0] * self.frame.w,
            y + self.pose.pan[1] * self.frame.h + offset * half,
        )
        return np.array(self.view @ lens @ place)

    def project(self, points: ArrayLike) -> list[Point]:
        flat = np.reshape(points, (-1, 3)) @ self.to_screen[:3] + self.to_screen[3]
        return [(x, y) for x, y in (flat[:, :2] / flat[:, 3:]).tolist()]

    @cached_property
    def _from_screen(self) -> Floats:
        return np.array(matrix44.inverse(self.to_screen))

    def ray(self, point: Point) -> Floats:
        """The direction from the eye through a point on screen."""
        far = np.array([*point, 1.0, 1.0]) @ self._from_screen
        return np.array(far[:3] / far[3] - self.eye)


class Orbit:
    """The camera's pose over time. It can glide to a new pose, and spin on after a flick."""

    def __init__(self, pose: Pose) -> None:
        self.goal = self._start = pose  # the goal is where the camera will come to rest
        self._elapsed = self._seconds = 0.0  # of the glide
        self._spin_left = 0.0  # seconds
        self._spin_direction = 1.0

    @property
    def gliding(self) -> bool:
        """Whether the camera is moving by itself, in a glide or a spin."""
        return self._elapsed < self._seconds or self._spin_left > 0

    @property
    def spin_speed(self) -> float:
        """In degrees a second, whichever way it turns."""
        return _SPIN_BRAKING * self._spin_left**2

    @property
    def pose(self) -> Pose:
        pose = self._pose_without_spin
        return replace(pose, yaw=pose.yaw - self._angle_left) if self._spin_left else pose

    @property
    def _pose_without_spin(self) -> Pose:
        if self._elapsed >= self._seconds:
            return self.goal
        return self._start.towards(self.goal, ease(self._elapsed / self._seconds))

    @property
    def _angle_left(self) -> float:
        """How many degrees the spin has still to turn: the integral of its speed."""
        return self._spin_direction * self.spin_speed * self._spin_left / 3

    def glide(self, goal: Pose, seconds: float) -> None:
        """Move smoothly to `goal`. A spin carries on only if the glide leaves its final yaw alone."""
        if goal.yaw != self.goal.yaw or not seconds:
            self.stop_spin()
        self._start, self.goal = self._pose_without_spin, goal
        self._elapsed, self._seconds = 0, seconds if goal != self._start else 0

    def swing(self, goal: Pose, seconds: float) -> None:
        """Glide by the shorter way round."""
        now = self.pose.yaw
        self.glide(replace(goal, yaw=goal.yaw + 360 * round((now - goal.yaw) / 360)), seconds)

    def nudge(
        self, yaw: float = 0, pitch: float = 0, zoom: float = 1, pan: Point = (0, 0), seconds: float = 0
    ) -> None:
        """Move by these amounts, within the limits of pitch, zoom and pan."""
        self.stop_spin()
        base = self.goal if seconds else self.pose
        zoom = clamp(base.zoom * zoom, *ZOOMS)
        reach = max(0, zoom - 1) * 0.6  # there is nothing to pan to until the subject outgrows the frame
        pan = clamp(base.pan[0] + pan[0], -reach, reach), clamp(base.pan[1] + pan[1], -reach, reach)
        pitch = clamp(base.pitch + pitch, *PITCHES)
        self.glide(Pose(base.yaw + yaw, pitch, zoom, pan), seconds)

    def spin(self, speed: float) -> None:
        """Start turning at `speed` degrees a second, and slow down to a stop."""
        self.stop_spin()
        self._spin_direction = math.copysign(1, speed)
        self._spin_left = math.sqrt(min(abs(speed), _FASTEST_SPIN) / _SPIN_BRAKING)
        self._add_yaw(self._angle_left)

    def stop_spin(self) -> None:
        self._add_yaw(-self._angle_left)
        self._spin_left = 0

    def _add_yaw(self, degrees: float) -> None:
        self._start = replace(self._start, yaw=self._start.yaw + degrees)
        self.goal = replace(self.goal, yaw=self.goal.yaw + degrees)

    def advance(self, seconds: float) -> None:
        self._elapsed = min(self._elapsed + seconds, self._seconds)
        self._spin_left = max(0, self._spin_left - seconds)
