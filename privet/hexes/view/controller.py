"""The controller for Invasive Species: placing, taking back and thinning, with previews of what follows."""

import math
from collections.abc import Sequence

from privet.core.errors import Illegal
from privet.core.language import tr
from privet.core.match import Match
from privet.hexes import foresight, preview
from privet.hexes.changes import fates
from privet.hexes.grid import Area, Hex, area_of, hex_at, singles
from privet.hexes.notation import read_move
from privet.hexes.placing import Place, Placement
from privet.hexes.rules import State
from privet.hexes.view import beats, island, marks, scenery
from privet.hexes.view.model import Pieces, targets
from privet.hexes.view.wind_down_offer import WindDownOffer
from privet.ui.camera import Pose
from privet.ui.controller import Controller, TakeBack, Wish
from privet.ui.geometry import Point, Vector, Viewport
from privet.ui.scene import Model, Pace
from privet.ui.shell import Shell
from privet.ui.theme import Colour
from privet.ui.timeline import Beat


class MapController(Controller[State]):
    sweeps = True

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(match, shell)
        self.outline = island.outline(match.state.board.land)
        self.offer = WindDownOffer(shell)
        self._last_chosen = Hex(0, 0)
        self._played: Area = 0  # in a review, beside what would have been better

    def home(self) -> Pose:
        return Pose(0, 80)

    @property
    def felt(self) -> Colour:
        return island.DARK_SEA if self.settings.high_contrast else island.SEA

    def clear(self) -> None:
        """The pointer, or the keys' cursor, stays where it is."""
        self.selected, self._suggested, self._played = None, (), 0

    @property
    def can_wind_down(self) -> bool:
        state = self.match.state
        return self.ready and bool(state.card) and not (self.scripted or state.placed or state.thinning)

    @property
    def offering(self) -> bool:
        coming = self.preview()
        last = coming and coming.ends  # nothing is left to wind down, and the panel has that to say
        return self.can_wind_down and not last and self.offer.stands(self.match.state)

    def advance(self, seconds: float) -> list[Beat[State]]:
        ended = super().advance(seconds)
        if self.offering:
            self.offer.study(self.match.state)
        return ended

    def placements(self) -> list[Placement]:
        state = self.match.state
        return self.cached("placements", (id(state), state), state.placements) if self.ready else []

    def sources(self) -> Area:
        """The dice that a line or flank could grow from."""
        return sum({each.anchor for each in self.placements() if each.verb != "place"})

    @property
    def source(self) -> Area:
        """The chosen die. A lone candidate needs no choosing."""
        sources = self.sources()
        chosen = next((each.anchor for each in self._placements_of(self.suggested)), self.selected or 0)
        return sources if sources.bit_count() == 1 else sources & chosen

    def offers(self) -> dict[Area, Placement]:
        """For each hex that a click would fill, the placement that it stands for."""
        source = self.source
        offered = (each for each in self.placements() if each.verb == "place" or each.anchor == source)
        return {single: each for each in offered for single in singles(each.dice)}

    @property
    def anywhere(self) -> bool:
        """Whether a first die may go on any empty hex. Lighting them all would say nothing."""
        state = self.match.state
        return not state.board.dice[state.turn][0] and sum(self.offers()) == state.board.empty

    def preview(self) -> preview.Preview | None:
        state = self.match.state
        if not (self.ready and state.card):
            return None
        return self.cached("preview", (id(state), state), lambda: preview.preview(state))

    def prospect(self) -> foresight.Prospect | None:
        """What would come of a click on the hex under the pointer."""
        state, offer = self.match.state, self.offers().get(self.hovered or 0)
        if not offer:
            return None
        return self.cached("prospect", (id(state), state, offer), lambda: foresight.prospect(state, offer))

    def spot_at(self, point: Point, viewport: Viewport) -> int | None:
        board, facing = self.shown.board, self.facing(60)
        solids = self.cached("targets", (board, facing), lambda: targets(board.land, board.pieces(), facing))
        return solids.at(self.camera(viewport), point)

    def spots(self) -> dict[int, Vector]:
        state = self.match.state
        area = (
            sum(self.offers()) | self.sources() | state.removable() | sum(each.dice for each in state.placed)
        )
        area = (state.removable() if state.thinning else area) if self.ready else 0
        # The keys' cursor starts at the first, so that is the nearest to where the player last was.
        places, last = (
            {each: island.centre(hex_at(each)) for each in singles(area)},
            island.centre(self._last_chosen),
        )
        return dict(sorted(places.items(), key=lambda spot: round(math.dist(spot[1], last), 3)))

    def choose(self, spot: int) -> Wish | None:
        """Where nothing is on offer, gives the move all the same: the rules will say why not."""
        state, at = self.match.state, hex_at(spot)
        self._last_chosen, source, self._suggested = at, self.source, ()
        self.selected = source or None
        if state.thinning or not state.card:
            return f"remove {at}"
        for index, each in enumerate(state.placed):
            if each.dice & spot:
                return TakeBack(self.match.cursor - len(state.placed) + index)
        if offer := self.offers().get(spot):
            return offer.move
        if spot & self.sources():
            self.selected = spot
            return None
        may = state.card.may
        if isinstance(may, Place):
            return f"place {at}"
        if spot & state.board.empty and self.source:
            raise Illegal(tr("nothing can grow there from the chosen {die}", die=f"[{may.source}]"))
        if spot & state.board.empty and self.sources():
            raise Illegal(
                tr("first pick a {die} that is ringed in white, then the direction", die=f"[{may.source}]")
            )
        return f"{may.verb} {at} e"

    def sweep(self, spot: int | None) -> str | None:
        """A sweep only ever adds dice, and passes over the hexes where a [6] would die or kill one's own."""
        state, offer = self.match.state, self.offers().get(spot or 0)
        if not offer or foresight.prospect(state, offer).kills & ~state.board.rivals(state.turn):
            return None
        return offer.move

    def compare(self, played: Sequence[str], better: Sequence[str]) -> None:
        self.suggest(*better)
        self._played = self._hexes_of(played)

    def _placements_of(self, moves: Sequence[str]) -> list[Placement]:
        return [each for each in self.match.state.placements() if each.move in moves] if moves else []

    def _hexes_of(self, moves: Sequence[str]) -> Area:
        removals = {read_move(move).at.area for move in moves if move.startswith("remove")}
        return sum(
            {single for each in self._placements_of(moves) for single in singles(each.dice)} | removals
        )

    @property
    def hinted(self) -> Area:
        return self._hexes_of(self.suggested)

    def beats(self, before: State, move: str, after: State, cursor: int) -> list[Beat[State]]:
        if self.lapsing:
            return beats.lapse(before, after, cursor)
        return beats.of_move(before, after, cursor, bool(self.match.setup.players[before.turn].bot))

    def show(self, before: State, move: str, after: State, cursor: int) -> None:
        queue = self.timeline.beats
        for beat in self.beats(before, move, after, cursor):
            if queue and (both := beats.merged(queue[-1], beat)):
                queue[-1] = both
            else:
                queue.append(beat)
        self.clear()

    def passing(self) -> list[int]:
        """The cards that pass by in the beat on show."""
        cards: dict[int, int] = {}
        if beat := self.timeline.beat:
            for state in self.match.states[beat.cursor : self.match.cursor + 1]:
                cards |= {state.flips: state.card.number} if state.card else {}
                if state is beat.after:
                    break
        return list(cards.values())

    @property
    def pace(self) -> Pace:
        beat = self.timeline.beat
        stirring = beat and beat.before.board != beat.after.board and not self.turning
        return Pace.STIRRING if stirring else super().pace

    def models(self) -> tuple[Model, ...]:
        state, palette, facing, beat = self.shown, self.palette, self.facing(60), self.timeline.beat
        land = self.cached("land", (palette, self.looks), self._land)
        marked = self.ready, self.selected, self.hinted, self._played, self.circled
        key = id(state), state, id(beat), marked, palette, self.looks, facing
        still = self.cached("still", key, lambda: self._still(Pieces(palette, self.looks, facing)))
        moment = still, self.hovered, self.timeline.progress
        moving = self.cached("moment", moment, lambda: self._moment(Pieces(palette, self.looks, facing)))
        return land, still, moving

    def _land(self) -> Model:
        return Model(marks.atlas(self.palette, self.looks), island.island(self.shown.board.land, self._dim))

    @property
    def _dim(self) -> float:
        return 0.35 * self.settings.high_contrast

    def _still(self, pieces: Pieces) -> Model:
        state, beat = self.shown, self.timeline.beat
        choices = scenery.Choices(
            offered=0 if self.anywhere else sum(self.offers()),
            sources=self.sources(),
            removable=self.match.state.removable() if self.ready else 0,
            chosen=self.source,
            hinted=self.hinted,
            played=self._played,
            circled=sum(self.circled),
            wilting=foresight.wilting(self.match.state) if self.ready else 0,
            crowding=foresight.crowding(self.match.state) if self.ready else 0,
            coming=self.preview(),
        )
        towards = beat.after.board if beat else state.board
        pieces.turf(state.board, area_of(fates(state.board, towards)), self._dim)
        scenery.standing(pieces, state, towards, choices, warn=not (state.over or self.watching))
        return pieces.model

    def _moment(self, pieces: Pieces) -> Model:
        if beat := self.timeline.beat:
            scenery.changing(pieces, beat.before.board, beat.after.board, self.timeline.progress)
        if self.hovered and self.ready:
            offer = self.offers().get(self.hovered)
            scenery.pointed(
                pieces, self.match.state, self.hovered, offer.dice if offer else 0, self.prospect()
            )
        return pieces.model
