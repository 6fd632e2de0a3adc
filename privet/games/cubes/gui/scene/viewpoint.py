"""Where the view goes by itself: to the next player's side, to a chosen cube and back, and to the parade."""

from collections.abc import Collection
from dataclasses import replace

from privet.games.cubes.gui.scene import victory_scene, visibility
from privet.games.cubes.gui.scene.model import PARADE_YAW, skyline
from privet.games.cubes.gui.scene.plinth import side_yaw
from privet.games.cubes.rules.position import Position
from privet.games.cubes.rules.stack import Heights
from privet.gui.game.controller import SWING_SECONDS
from privet.gui.scene.camera import Orbit, Pose


def home(position: Position, side: int) -> Pose:
    """A pose's extent is what `model.outline` is made from."""
    yaw, height = side_yaw(side), skyline(position.heights)
    if position.over:
        return Pose(yaw + PARADE_YAW, 42, extent=(height, *victory_scene.reach(position)))
    return Pose(yaw + 22, 45 - 2 * height, extent=(height, 0, 0))  # a low stack is read from above


def shows_parade(pose: Pose) -> bool:
    return pose.extent[1] > 0


class Viewpoint:
    def __init__(self, orbit: Orbit, side: int) -> None:
        self._orbit, self._side = orbit, side
        self._detour: tuple[Pose, Pose] | None = None  # from where, and to where

    @property
    def _own_pose(self) -> Pose:
        """Where the player last left the view."""
        return self._detour[0] if self._detour and self._detour[1] == self._orbit.goal else self._orbit.goal

    def follow(self, position: Position, side: int, round_the_table: bool) -> bool:
        """Says whether it swings to another player's side."""
        wanted, goal = home(position, side), self._orbit.goal
        if wanted.extent[1] != goal.extent[1]:  # to the parade, or back from it
            self._orbit.swing(wanted, SWING_SECONDS * 1.5)
            self._side = side
        elif round_the_table and side != self._side:
            self._orbit.swing(replace(wanted, zoom=goal.zoom), SWING_SECONDS)
            self._side = side
            return True
        elif (back := replace(self._own_pose, extent=wanted.extent)) != goal:
            self._orbit.glide(back, SWING_SECONDS)
        return False

    def turn_to(self, heights: Heights, cell: int, wanted: Collection[int]) -> None:
        if (pose := visibility.pose_for(heights, cell, self._orbit.goal, wanted)) != self._orbit.goal:
            self._detour = self._own_pose, pose
            self._orbit.glide(pose, SWING_SECONDS * 0.6)
