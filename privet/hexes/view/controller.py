"""The controller for Invasive Species: placing, taking back and thinning, with previews of what follows."""

from dataclasses import replace

from privet.core.errors import Illegal
from privet.core.match import Match
from privet.hexes import preview
from privet.hexes.board import Piece
from privet.hexes.changes import fates
from privet.hexes.grid import Area, Hex, hex_at, hexes, singles
from privet.hexes.notation import read_move
from privet.hexes.placing import Place, Placement
from privet.hexes.rules import State
from privet.hexes.view import model as map_model
from privet.hexes.view.model import Pieces
from privet.ui.camera import Pose
from privet.ui.controller import Controller, TakeBack, Wish
from privet.ui.geometry import Point, Vector, Viewport, ease, ease_out
from privet.ui.scene import Model, Pace
from privet.ui.shell import Shell
from privet.ui.timeline import Beat
from privet.ui.tokens import Token


class MapController(Controller[State]):
    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(match, shell)
        self.outline = map_model.outline(match.state.board.land)

    def home(self) -> Pose:
        return Pose(0, 62)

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
        chosen = next((each.anchor for each in self._suggested_placements()), self.selected or 0)
        return sources if sources.bit_count() == 1 else sources & chosen

    def offers(self) -> dict[Area, Placement]:
        """For each hex that a click would fill, the placement that it stands for."""
        source = self.source
        offered = (each for each in self.placements() if each.verb == "place" or each.anchor == source)
        return {single: each for each in offered for single in singles(each.dice)}

    def preview(self) -> preview.Preview | None:
        state = self.match.state
        if not (self.ready and state.card):
            return None
        return self.cached("preview", (id(state), state), lambda: preview.preview(state))

    def spot_at(self, point: Point, viewport: Viewport) -> int | None:
        board, facing = self.shown.board, self.facing(60)
        solids = self.cached(
            "targets", (board, facing), lambda: map_model.targets(board.land, board.pieces(), facing)
        )
        return solids.at(self.camera(viewport), point)

    def spots(self) -> dict[int, Vector]:
        state = self.match.state
        area = (
            sum(self.offers()) | self.sources() | state.removable() | sum(each.dice for each in state.placed)
        )
        area = (state.removable() if state.thinning else area) if self.ready else 0
        return {single: map_model.centre(hex_at(single)) for single in singles(area)}

    def choose(self, spot: int) -> Wish | None:
        """Where nothing is on offer, gives the move all the same: the rules will say why not."""
        state, at = self.match.state, hex_at(spot)
        if state.thinning or not state.card:
            return f"remove {at}"
        for index, each in enumerate(state.placed):
            if each.dice & spot:
                return TakeBack(self.match.cursor - len(state.placed) + index)
        if offer := self.offers().get(spot):
            return offer.move
        if spot & self.sources():
            self.selected, self._suggested = spot, ()
            return None
        may = state.card.may
        if isinstance(may, Place):
            return f"place {at}"
        if spot & state.board.empty and self.source:
            raise Illegal(f"no {may.verb} from the chosen [{may.source}] can reach that hex")
        if spot & state.board.empty and self.sources():
            raise Illegal(f"first pick a [{may.source}] that is framed in white, then the direction")
        return f"{may.verb} {at} e"

    def _suggested_placements(self) -> list[Placement]:
        return (
            [each for each in self.match.state.placements() if each.move in self.suggested]
            if self.suggested
            else []
        )

    @property
    def hinted(self) -> Area:
        removals = {read_move(move).at.area for move in self.suggested if move.startswith("remove")}
        return sum(
            {single for each in self._suggested_placements() for single in singles(each.dice)} | removals
        )

    def beats(self, before: State, move: str, after: State, cursor: int) -> list[Beat[State]]:
        computer = bool(self.match.setup.players[before.turn].bot)
        if not before.card:
            idle = not after.placements()
            return [Beat("flip", 0.4 if idle else 0.22, after, after, cursor + 1, holds_input=idle)]
        if len(after.placed) > len(before.placed):
            return [Beat("change", 0.32 if computer else 0.14, before, after, cursor, "place", computer)]
        beats, shown = [], before
        for _, board in after.stages:
            quick = before.thinning and not computer
            changed = replace(shown, board=board)
            sound = "discard" if board.empty != shown.board.empty else "take"
            beats.append(Beat("change", 0.14 if quick else 0.32, shown, changed, cursor, sound, not quick))
            shown = changed
        return beats

    @property
    def pace(self) -> Pace:
        beat = self.timeline.beat
        return Pace.STIRRING if beat and beat.kind == "change" and not self.turning else super().pace

    def models(self) -> tuple[Model, ...]:
        state, palette, facing, beat = self.shown, self.palette, self.facing(60), self.timeline.beat
        land = self.cached("land", palette, lambda: map_model.land_model(palette, state.board))
        key = id(state), state, id(beat), self.ready, self.source, self.hinted, palette, facing
        still = self.cached("still", key, lambda: self._still(Pieces(palette, state.players, facing)))
        moment = still, self.hovered, self.timeline.progress
        return (
            land,
            still,
            self.cached("moment", moment, lambda: self._moment(Pieces(palette, state.players, facing))),
        )

    def _changing(self) -> dict[Area, Piece | None]:
        beat = self.timeline.beat
        changes = fates(beat.before.board, beat.after.board) if beat else {}
        return {at.area: piece for at, piece in changes.items()}

    def _chosen(self, spot: int) -> Token:
        return map_model.CHOSEN_DIE if spot & self.shown.board.all_dice else map_model.CHOSEN_HEX

    def _still(self, pieces: Pieces) -> Model:
        state, changing = self.shown, self._changing()
        marks = dict.fromkeys(self.offers(), map_model.OPEN)
        marks |= dict.fromkeys(singles(self.sources()), map_model.SOURCE)
        marks |= dict.fromkeys(singles(state.removable() if self.ready else 0), map_model.REMOVABLE)
        marks |= {single: self._chosen(single) for single in singles(self.source | self.hinted)}
        standing = {at: piece for at, piece in state.board.pieces().items() if at.area not in changing}
        for at, piece in standing.items():
            pieces.piece(at, piece)
        for single, token in marks.items():
            pieces.mark(hex_at(single), token)
        for at, room in preview.room(state).items():
            if at in standing and not (state.over or self.watching):
                pieces.badge(at, map_model.room_token(room.empty, max(-1, min(1, room.spare))), 1, 1)
        if coming := self.preview():
            for at in standing:
                if at in coming.fates:
                    pieces.badge(at, map_model.fate_token(self.palette, coming.fates[at]))
                if at.area & coming.to_thin and not state.thinning:
                    pieces.badge(at, map_model.THINS, 1, 1)
        return pieces.model

    def _moment(self, pieces: Pieces) -> Model:
        """What moves, and what the pointer calls up."""
        state, share = self.match.state, self.timeline.progress
        old = self.shown.board.pieces() if self.timeline.beat else {}
        for single, new in self._changing().items():
            at = hex_at(single)
            if at not in old and new:
                pieces.piece(at, new, lift=1.6 * (1 - share**2))
            elif new is None:
                pieces.piece(at, old[at], 1 - ease(share), lift=1.2 * ease_out(share))
            else:
                hop = 4 * share * (1 - share)
                pieces.piece(at, old[at] if share < 0.5 else new, 1 - 0.6 * hop**2, lift=0.9 * hop)
        if self.hovered and self.ready and state.card:
            offer = self.offers().get(self.hovered)
            if self.hovered in self.spots():
                pieces.mark(hex_at(self.hovered), self._chosen(self.hovered))
            for at in hexes(offer.dice if offer else 0):
                pieces.piece(at, Piece(state.card.may.die, state.turn), opacity=0.62)
            for at in self.at_risk():
                pieces.badge(at, map_model.AT_RISK, -1, -1)
        return pieces.model

    def at_risk(self) -> list[Hex]:
        """The [6]s that a piece under the pointer would crowd."""
        offer = self.offers().get(self.hovered or 0)
        return preview.put_at_risk(self.match.state, offer.dice if offer else self.hovered or 0)
