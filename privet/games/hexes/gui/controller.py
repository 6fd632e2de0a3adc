"""The controller for Invasive Species: it turns clicks into moves, and moves into steps and models."""

import math
from collections.abc import Sequence

from privet.core.match import Match
from privet.games.hexes.gui.clickable import Clickable
from privet.games.hexes.gui.scene import animation, island, marks, scenery
from privet.games.hexes.gui.scene.model import Pieces, targets
from privet.games.hexes.gui.wind_down_offer import WindDownOffer
from privet.games.hexes.rules import lookahead, preview
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.changes import fates
from privet.games.hexes.rules.grid import Hex, bitboard_of, hex_at, iter_bits
from privet.games.hexes.rules.state import State
from privet.gui.game.controller import Command, Controller, TakeBack
from privet.gui.scene.animation import AnimationStep
from privet.gui.scene.camera import Pose
from privet.gui.scene.model import Model, Pace
from privet.gui.toolkit.geometry import Point, Vector, Viewport
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import Colour

_DIMMED = 0.35  # the turf, for high contrast


class MapController(Controller[State]):
    sweeps = True

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(match, shell)
        self.outline = island.outline(match.state.board.land)
        self.offer = WindDownOffer(shell)
        self._last_chosen = Hex(0, 0)
        self._played: tuple[str, ...] = ()  # in a review, beside what would have been better

    def home(self) -> Pose:
        return Pose(0, 80)

    @property
    def felt(self) -> Colour:
        return island.DARK_SEA if self.settings.high_contrast else island.SEA

    def clear(self) -> None:
        """The pointer, or the keys' cursor, stays where it is."""
        self.selected, self._suggested, self._played = None, (), ()

    @property
    def can_wind_down(self) -> bool:
        state = self.match.state
        return self.ready and bool(state.card) and not (self.scripted or state.placed or state.thinning)

    @property
    def offering(self) -> bool:
        coming = self.preview()
        last = coming and coming.ends  # nothing is left to wind down, and the panel has that to say
        return self.can_wind_down and not last and self.offer.stands(self.match.state)

    def advance(self, seconds: float) -> list[AnimationStep[State]]:
        ended = super().advance(seconds)
        if self.offering:
            self.offer.study(self.match.state)
        return ended

    @property
    def clickable(self) -> Clickable:
        state = self.match.state

        def found() -> Clickable:
            hinted = (each.anchor for each in state.placements() if each.move in self.suggested)
            return Clickable(state, next(hinted, self.selected or 0), self.ready)

        return self.cached("clickable", (id(state), state, self.selected, self.suggested, self.ready), found)

    def preview(self) -> preview.Preview | None:
        state = self.match.state
        if not (self.ready and state.card):
            return None
        return self.cached("preview", (id(state), state), lambda: preview.preview(state))

    def prospect(self) -> lookahead.Projection | None:
        """What would come of a click on the hex under the pointer."""
        state, offer = self.match.state, self.clickable.lit.get(self.hovered or 0)
        if not offer:
            return None
        return self.cached("prospect", (id(state), state, offer), lambda: lookahead.project(state, offer))

    def spot_at(self, point: Point, viewport: Viewport) -> int | None:
        board, facing = self.shown.board, self.facing(60)
        solids = self.cached("targets", (board, facing), lambda: targets(board.land, board.pieces(), facing))
        return solids.at(self.camera(viewport), point)

    def spots(self) -> dict[int, Vector]:
        """The keys' cursor starts at the first, so that is the nearest to where the player last was."""
        places = {each: island.centre(hex_at(each)) for each in iter_bits(self.clickable.area)}
        last = island.centre(self._last_chosen)
        return dict(sorted(places.items(), key=lambda spot: round(math.dist(spot[1], last), 3)))

    def choose(self, spot: int) -> Command | None:
        clickable, placed = self.clickable, self.match.state.placed
        self._last_chosen, self._suggested = hex_at(spot), ()
        self.selected = spot & clickable.sources or clickable.source or None
        if spot & clickable.placed:
            index = next(at for at, each in enumerate(placed) if each.dice & spot)
            return TakeBack(self.match.cursor - len(placed) + index)
        return None if spot & clickable.sources else clickable.move(spot)

    def sweep(self, spot: int | None) -> str | None:
        """A sweep only ever adds dice, and passes over the hexes where a [6] would die or kill one's own."""
        state, offer = self.match.state, self.clickable.lit.get(spot or 0)
        if not offer or lookahead.project(state, offer).kills & ~state.board.rivals(state.turn):
            return None
        return offer.move

    def compare(self, played: Sequence[str], better: Sequence[str]) -> None:
        self.suggest(*better)
        self._played = tuple(played)

    def animation_steps(
        self, before: State, move: str, after: State, cursor: int
    ) -> list[AnimationStep[State]]:
        if self.fast_forwarding:
            return animation.lapse(before, after, cursor)
        return animation.of_move(before, after, cursor, bool(self.match.setup.players[before.turn].bot))

    def show(self, before: State, move: str, after: State, cursor: int) -> None:
        queue = self.timeline.steps
        for step in self.animation_steps(before, move, after, cursor):
            if queue and (both := animation.merged(queue[-1], step)):
                queue[-1] = both
            else:
                queue.append(step)
        self.clear()

    @property
    def pace(self) -> Pace:
        step = self.timeline.step
        moving = step and step.before.board != step.after.board and not self.turning
        return Pace.MOVING if moving else super().pace

    def models(self) -> tuple[Model, ...]:
        """The island, its floor, what stands still on that, and what moves or is pointed at."""
        state, step, dress = self.shown, self.timeline.step, (self.palette, self.looks, self.facing(60))
        marked = self.ready, self.selected, self.suggested, self._played, self.circled
        land = self.cached("land", dress[:2], self._land)
        boards = state.board, step.after.board if step else state.board
        floor = self.cached("floor", (boards, dress[:2]), lambda: self._floor(Pieces(*dress), *boards))
        key = id(state), state, id(step), marked, dress
        still = self.cached("still", key, lambda: self._still(Pieces(*dress), boards[1]))
        moment = still, self.hovered, self.timeline.progress
        return land, floor, still, self.cached("moment", moment, lambda: self._moment(Pieces(*dress)))

    def _land(self) -> Model:
        parts = island.island(self.shown.board.land, _DIMMED * self.settings.high_contrast)
        return Model(marks.atlas(self.palette, self.looks), parts)

    def _floor(self, pieces: Pieces, board: Board, towards: Board) -> Model:
        pieces.floor(board, bitboard_of(fates(board, towards)), _DIMMED * self.settings.high_contrast)
        return pieces.model

    def _still(self, pieces: Pieces, towards: Board) -> Model:
        state = self.shown
        changing = bitboard_of(fates(state.board, towards))
        scenery.standing(pieces, state.board, changing)
        signs = scenery.signs(self.clickable, self.suggested, self._played, towards.empty)
        scenery.marked(pieces, signs, sum(self.circled), towards.empty)
        # Last, so that no ring or shadow is drawn over them.
        scenery.badges(pieces, state, changing, self.preview(), warn=not (state.over or self.watching))
        return pieces.model

    def _moment(self, pieces: Pieces) -> Model:
        if step := self.timeline.step:
            scenery.changing(pieces, step.before.board, step.after.board, self.timeline.progress)
        if self.hovered and self.ready:
            scenery.pointed(pieces, self.clickable, self.hovered, self.prospect(), self.suggested)
        return pieces.model
