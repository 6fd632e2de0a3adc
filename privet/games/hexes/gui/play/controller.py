"""Turns clicks on the island into moves, and moves into animation steps and models."""

import math
from collections.abc import Sequence
from dataclasses import replace

from privet.core.match import Match
from privet.games.hexes.ai import wind_down
from privet.games.hexes.ai.wind_down import promised
from privet.games.hexes.gui.play.clickable import Clickable
from privet.games.hexes.gui.scene import animation, island, marks, scenery
from privet.games.hexes.gui.scene.animation import Step
from privet.games.hexes.gui.scene.marks import PieceStyle
from privet.games.hexes.gui.scene.pieces import Pieces, targets
from privet.games.hexes.rules import lookahead, preview
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.changes import fates
from privet.games.hexes.rules.grid import Bitboard, Hex, bitboard_of, hex_at, iter_bits
from privet.games.hexes.rules.state import BLIGHT, HARVEST, NEW_LAND, RIVALRY, State
from privet.gui.game.controller import Command, Controller, TakeBack
from privet.gui.scene.camera import Pose
from privet.gui.scene.model import Model, Pace
from privet.gui.toolkit.geometry import Point, Vector, Viewport
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import Colour
from privet.i18n.language import tr

_NOTES = 10  # in the scale that a harvest climbs


class MapController(Controller[State]):
    sweeps = True

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(match, shell)
        self.outline = island.outline(match.state.board.land | match.state.shallows)
        self.wind_down = WindDownOffer(shell)
        self.naming_card = False  # the player has pressed "Wait for…", and is to click a card
        self.awaited: dict[int, int] = {}  # by seat, the card that the player is waiting for
        self.played: tuple[str, ...] = ()  # in a review, the moves that are compared with better ones
        self._last_chosen = Hex(0, 0)

    def home(self) -> Pose:
        return Pose(0, 69)

    @property
    def view_is_moved(self) -> bool:
        goal = self.orbit.goal
        return replace(goal, yaw=round(goal.yaw) % 360) != self.home()

    @property
    def felt(self) -> Colour:
        return island.DARK_SEA if self.settings.high_contrast else island.SEA

    @property
    def style(self) -> PieceStyle:
        return PieceStyle(self.palette, self.looks)

    def step_of(self, *kinds: str) -> Step | None:
        """Return the step that is being shown, if it is of one of these kinds."""
        step = self.timeline.step
        return step if step and step.kind in kinds else None

    # Input

    @property
    def engaged(self) -> bool:
        return super().engaged or self.naming_card

    def clear(self) -> None:
        """Forget the selection and any hint. The pointer, or the keyboard's cursor, stays where it is."""
        self.selected, self._suggested, self.played, self.naming_card = None, (), (), False

    def jump(self) -> None:
        self.awaited.clear()
        super().jump()

    def automatic_move(self) -> str | None:
        state = self.match.state
        return "done" if state.card and state.turn in self.awaited else None

    @property
    def at_start_of_printed_turn(self) -> bool:
        """Whether the player may now wait for a card or wind down."""
        state = self.match.state
        begun = state.placed or state.thinning
        return self.ready and bool(state.card) and not (state.rules.seasons or self.scripted or begun)

    @property
    def offers_wind_down(self) -> bool:
        coming = self.preview() if self.at_start_of_printed_turn else None
        return bool(coming and not coming.ends and self.wind_down.is_offered(self.match.state))

    @property
    def clickable(self) -> Clickable:
        state = self.match.state

        def find() -> Clickable:
            hinted = (each.anchor for each in state.placements() if each.move in self.suggested)
            return Clickable(state, next(hinted, self.selected or 0), self.ready)

        return self.cached("clickable", (id(state), state, self.selected, self.suggested, self.ready), find)

    def preview(self) -> preview.Preview | None:
        """Return what Done would do."""
        state = self.match.state
        if not (self.ready and state.card):
            return None
        return self.cached("preview", (id(state), state), lambda: preview.preview(state))

    def projection(self) -> lookahead.Projection | None:
        """Return what a click on the hex under the pointer would lead to."""
        state, placement = self.match.state, self.clickable.lit.get(self.hovered or 0)
        if not placement:
            return None
        key = id(state), state, placement
        return self.cached("projection", key, lambda: lookahead.project(state, placement))

    def spot_at(self, point: Point, viewport: Viewport) -> int | None:
        state, facing = self.shown, self.facing(60)
        land = state.board.land | state.shallows
        solids = self.cached(
            "targets", (state.board, facing), lambda: targets(land, state.board.pieces(), facing)
        )
        return solids.at(self.camera(viewport), point)

    def spots(self) -> dict[int, Vector]:
        """The nearest to the last hex chosen comes first, because the keyboard's cursor starts there."""
        places = {each: island.centre(hex_at(each)) for each in iter_bits(self.clickable.area)}
        last = island.centre(self._last_chosen)
        return dict(sorted(places.items(), key=lambda spot: round(math.dist(spot[1], last), 3)))

    def spot_name(self, spot: int) -> str:
        return self.match.state.rules.hex_name(hex_at(spot))

    def choose(self, spot: int) -> Command | None:
        clickable, placed = self.clickable, self.match.state.placed
        self._last_chosen, self._suggested, self.naming_card = hex_at(spot), (), False
        self.selected = spot & clickable.sources or clickable.source or None
        if spot & clickable.placed:
            index = next(at for at, each in enumerate(placed) if each.dice & spot)
            return TakeBack(self.match.cursor - len(placed) + index)
        return None if spot & clickable.sources else clickable.move(spot)

    def sweep(self, spot: int | None) -> str | None:
        """A sweep only adds dice, and skips a hex where the player would lose a [6]."""
        state, placement = self.match.state, self.clickable.lit.get(spot or 0)
        if not placement or lookahead.project(state, placement).kills & ~state.board.rivals(state.turn):
            return None
        return placement.move

    def compare(self, played: Sequence[str], better: Sequence[str]) -> None:
        self.suggest(*better)
        self.played = tuple(played)

    # Animation

    def animation_steps(self, before: State, move: str, after: State, cursor: int) -> list[Step]:
        if self.fast_forwarding:
            return animation.time_lapse(before, after, cursor)
        steps = animation.of_move(before, after, cursor, bool(self.match.setup.players[before.turn].bot))
        return animation.hurried(steps) if before.turn in self.awaited else steps

    def show(self, before: State, move: str, after: State, cursor: int) -> None:
        super().show(before, move, after, cursor)
        if after.turn in self.awaited and _ends_wait(after, self.awaited[after.turn]):
            del self.awaited[after.turn]

    def advance(self, seconds: float) -> list[Step]:
        step, landed = self.timeline.step, self.flowers_landed
        ended = super().advance(seconds)
        if self.flowers_landed > landed:
            self._shell.sound(f"note-{min(self.flowers_landed, _NOTES)}")
        elif self.timeline.step is not step and self.step_of(animation.EBB):
            self._shell.sound("tide")
        if self.offers_wind_down:
            self.wind_down.estimate(self.match.state)
        return ended

    @property
    def animating(self) -> bool:
        return super().animating or bool(self.automatic_move())

    @property
    def flowers_landed(self) -> int:
        harvest = self.step_of(HARVEST)
        return animation.flowers_landed(harvest, self.timeline.progress) if harvest else 0

    @property
    def pace(self) -> Pace:
        before, after = self._boards()
        return Pace.MOVING if before != after and not self.turning else super().pace

    # Models

    def _boards(self) -> tuple[Board, Board]:
        """Return the boards between which the scene is changing. Harvested flowers fly in front of it."""
        step = self.timeline.step
        if not step:
            return self.shown.board, self.shown.board
        return (step.after if step.kind == HARVEST else step.before).board, step.after.board

    def models(self) -> tuple[Model, ...]:
        """Return four models, from the one that changes least often to the one that changes most often."""
        state, boards, style, facing = self.shown, self._boards(), self.style, self.facing(60)
        lands = boards[0].land, boards[bool(self.step_of(NEW_LAND))].land
        land = self.cached("land", (lands, style), lambda: self._land(*lands))
        floor = self.cached("floor", (boards, style), lambda: self._floor(*boards))
        marked = self.ready, self.selected, self.suggested, self.played, self.circled
        key = id(state), state, boards, marked, style, facing
        standing = self.cached("standing", key, lambda: self._standing(*boards))
        progress = self.timeline.progress if boards[0] != boards[1] else None
        moving = self.cached("moving", (standing, self.hovered, progress), lambda: self._moving(*boards))
        return land, floor, standing, moving

    def card_preview(self, number: int | None) -> Model:
        """Return a model that lights the hexes on which the player could place with this card."""

        def build() -> Model:
            pieces = self._pieces()
            if number:
                reach = Clickable(state.choose(number), 0, True).reach
                scenery.add_marks(pieces, dict.fromkeys(iter_bits(reach), marks.OPEN), 0, reach)
            return pieces.model

        state = self.match.state
        return self.cached("card preview", (number and state, number, self.style, self.facing(60)), build)

    def _pieces(self) -> Pieces:
        return Pieces(self.style, self.facing(60))

    def _land(self, turf: Bitboard, dry: Bitboard) -> Model:
        parts = scenery.land(self.shown.rules, turf, dry, self.settings.high_contrast)
        return Model(marks.atlas(self.style), parts)

    def _floor(self, before: Board, after: Board) -> Model:
        pieces = self._pieces()
        pieces.floor(before, bitboard_of(fates(before, after)))
        return pieces.model

    def _standing(self, before: Board, after: Board) -> Model:
        pieces, state, changing = self._pieces(), self.shown, bitboard_of(fates(before, after))
        for at, piece in before.pieces().items():
            if not at.area & changing:
                pieces.piece(at, piece)
        if state.finished and not self.watching:
            scenery.add_harvested_flowers(pieces, self.match.states[: self.match.cursor + 1])
        by_hex = scenery.hex_marks(self.clickable, self.suggested, self.played)
        scenery.add_marks(pieces, by_hex, sum(self.circled), after.empty)
        # Badges come last, so that no ring or shadow is drawn over them.
        if self.ready:
            scenery.add_badges(pieces, state, changing, self.preview())
        return pieces.model

    def _moving(self, before: Board, after: Board) -> Model:
        pieces, progress = self._pieces(), self.timeline.progress
        scenery.add_changes(pieces, before, after, progress)
        for at in fates(before, after) if self.step_of(RIVALRY, BLIGHT) else ():
            pieces.ring(at, marks.REMOVABLE)
        if tide := self.step_of(animation.EBB, NEW_LAND):
            pieces.model.parts += scenery.tide(tide, progress, self.settings.high_contrast)
        if self.hovered and self.hovered & before.land and self.ready:
            scenery.add_pointer(pieces, self.clickable, self.hovered, self.projection(), self.suggested)
        return pieces.model


def _ends_wait(state: State, awaited: int) -> bool:
    """Return whether a waiting player must look: their card has come, or a [6] or the game is at stake."""
    if not state.card:
        return state.over
    if state.card.number == awaited or state.thinning:
        return True
    coming = preview.preview(state)
    risky = state.card.may.die == 6 or coming.ends or preview.sixes_lost(state, coming.board)
    return bool(risky and state.placements())


class WindDownOffer:
    """The offer to wind down the printed game. It compares states by identity, so any move withdraws it."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._cached = shell, Cache()
        self._asked_in: State | None = None
        self._estimate: tuple[State, int | None] | None = None

    def ask(self, state: State | None) -> None:
        """Make the offer in this state because the player asked for it. None withdraws it."""
        self._asked_in = state
        self._shell.refresh()

    def was_asked(self, state: State) -> bool:
        return self._asked_in is state

    def _is_due(self, state: State) -> bool:
        return self._cached("due", state, lambda: wind_down.due(state))

    def is_offered(self, state: State) -> bool:
        return self.was_asked(state) or self._is_due(state)

    def estimate(self, state: State) -> None:
        """Have the worker play the ending out, unless it already has."""

        def store(kept: int | None) -> None:
            self._estimate = state, kept
            self._shell.refresh()

        if not (self._estimate and self._estimate[0] is state) and not self._shell.worker.busy:
            self._shell.worker.submit(wind_down.sure_score, (state,), store, lambda _: store(None))

    def text(self, state: State) -> str:
        reason = (
            tr("You can hardly score more.")
            if self._is_due(state)
            else tr("The computer can finish for you, but plants no [6]s.")
        )
        if self._estimate and self._estimate[0] is state:
            return f"{reason} {promised(self._estimate[1], state.scores[state.turn])}"
        return reason
