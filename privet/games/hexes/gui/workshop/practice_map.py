"""Playing one card on a small map, to see what it does."""

from functools import partial

from privet.games.hexes.cards.card import Card
from privet.games.hexes.cards.examples import practice
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.scene.island import SEA
from privet.games.hexes.gui.scene.marks import PieceStyle
from privet.games.hexes.rules.changes import fates
from privet.games.hexes.rules.grid import Bitboard, bitboard_of, hex_at, iter_bits
from privet.games.hexes.rules.state import State
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, PAD, TIGHT, Column
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.theme import CREAM, DETAIL
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr


class PracticeMap:
    def __init__(self, card: Card) -> None:
        self._seed = 0
        self.deal(card)

    def deal(self, card: Card) -> None:
        self._card, self.state = card, practice(card, self._seed)
        self._before_effects: State | None = None

    def _again(self) -> None:
        self._seed += 1
        self.deal(self._card)

    def _play(self, state: State) -> None:
        self.state = state

    def _done(self) -> None:
        self._before_effects, self.state = self.state, self.state.done()

    def choices(self) -> dict[Bitboard, State]:
        """The state that follows a click, for each hex that can be clicked."""
        state = self.state
        if state.thinning:
            return {at: state.remove(at) for at in iter_bits(state.removable())}
        offers = [] if self._before_effects else state.placements()
        return {at: state.place(each) for each in offers for at in iter_bits(each.dice)}

    def fill(self, column: Column, height: float) -> None:
        ui, placing = column.ui, not self._before_effects
        self._map(ui, column.row(min(height, column.rect.w)))
        buttons = [
            Button("again", tr("Try again"), self._again),
            Button("done", tr("Done"), self._done if placing else None),
        ]
        widgets.buttons_across(ui, column.row(BUTTON), buttons, DETAIL)
        if placing:
            column.note(
                tr("Click gold hexes to place dice, then press Done. The dice on blue hexes are a rival's.")
            )
        elif self.state.thinning:
            column.note(tr("Click the dice on gold hexes to remove them."))
        elif self._changed():
            column.note(tr("The rings show what the card changed."))
        else:
            column.note(tr("Nothing changed."))

    def _changed(self) -> Bitboard:
        before = self._before_effects
        return bitboard_of(fates(before.board, self.state.board)) if before else 0

    def _map(self, ui: LayoutFrame, rect: Rect) -> None:
        board, choices, changed = self.state.board, self.choices(), self._changed()
        pieces = {at.area: piece for at, piece in board.pieces().items()}
        ui.box(rect, SEA, PAD)
        tiles, rivals = flat.tiles(rect.inset(TIGHT), board.land), board.rivals(0)
        ground = dict.fromkeys(iter_bits(rivals), flat.RIVAL) | dict.fromkeys(choices, flat.OFFERED)
        flat.island(ui, {place: ground.get(at, flat.LAND) for at, place in tiles.items()})
        for at, place in tiles.items():
            if at in pieces:
                flat.draw_piece(ui, place, pieces[at], PieceStyle(ui.palette))
            if at & changed or ui.hovered(f"hex {at}"):
                ui.box(place.inset(place.w * 0.05), CREAM, place.w / 2, outline=2.5)
            if at in choices:
                inner = place.inset(place.w * 0.11)
                name = self.state.rules.hex_name(hex_at(at))
                ui.control(Control(f"hex {at}", inner, partial(self._play, choices[at]), name=name))
                widgets.ring(ui, f"hex {at}", inner, inner.w / 2)
