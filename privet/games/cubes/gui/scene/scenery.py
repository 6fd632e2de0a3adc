"""All that is solid on the table. Each model is made again only when what it shows has changed."""

from collections.abc import Sequence
from typing import NamedTuple

from privet.games.cubes.gui.assists import Aids
from privet.games.cubes.gui.scene.marks import SingledOut, bodies, marks
from privet.games.cubes.gui.scene.model import stack_model
from privet.games.cubes.gui.scene.plinth import plinth
from privet.games.cubes.gui.scene.victory_scene import parade, rows_of
from privet.games.cubes.rules.position import Position, Taken
from privet.gui.scene.model import Model
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import Palette


class Scenery(NamedTuple):
    cached: Cache
    aids: Aids
    emblems: tuple[Sprite, ...]
    palette: Palette
    facing: float

    def in_play(self, picks: Sequence[Taken], cubes: SingledOut) -> tuple[Model, ...]:
        cached, aids, emblems, palette, facing = self
        key = aids, emblems, palette, facing, cubes
        return *self._stack(), *cached(
            "marks", key, lambda: marks(palette, aids, emblems, picks, cubes, facing)
        )

    def at_the_end(self, states: Sequence[Position], share: float) -> tuple[Model, ...]:
        cached, aids, _, palette, facing = self
        key = aids, palette, facing, share
        rows = cached("parade", key, lambda: parade(palette, rows_of(states, aids.view), facing, share))
        return *self._stack(), rows

    def _stack(self) -> tuple[Model, Model]:
        (cached, aids, emblems, palette, facing), view = self, self.aids.view
        mover = None if view.over else aids.player
        sides = {view.side(seat, mover): emblem for seat, emblem in enumerate(emblems)}
        bare = [column for column, height in enumerate(view.heights) if not height]
        return (
            cached("plinth", (sides, bare, facing), lambda: plinth(sides, bare, facing)),
            cached(
                "stack", (aids, palette, facing), lambda: stack_model(palette, view, bodies(aids), facing)
            ),
        )
