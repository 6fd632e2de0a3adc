"""The hexes that the player to move may click, and what a click on each one means."""

from privet.core.errors import Illegal
from privet.games.hexes.cards.actions import Place
from privet.games.hexes.rules.grid import Bitboard, hex_at, iter_bits
from privet.games.hexes.rules.preview import goes_anywhere
from privet.games.hexes.rules.state import State
from privet.i18n.language import tr


class Clickable:
    """A line or a flank takes two clicks: on the die that it grows from, and then on a lit hex."""

    def __init__(self, state: State, chosen: Bitboard, ready: bool) -> None:
        """`chosen` is the die that the player has selected. Unless they are `ready`, nothing is clickable."""
        placements = state.placements() if ready else []
        self.state, self._placements = state, placements
        self.sources = sum({each.anchor for each in placements if each.verb != "place"})
        # If only one die can be grown from, it is selected without a click.
        self.source = self.sources if self.sources.bit_count() == 1 else self.sources & chosen
        offered = (each for each in placements if each.verb == "place" or each.anchor == self.source)
        self.lit = {single: each for each in offered for single in iter_bits(each.dice)}
        self.removable = state.removable() if ready else 0
        self.placed = sum(each.dice for each in state.placed) if ready and not state.thinning else 0

    @property
    def area(self) -> Bitboard:
        return sum(self.lit) | self.sources | self.removable | self.placed

    @property
    def anywhere(self) -> bool:
        """Whether a first die may go on any empty hex. Lighting them all would say nothing."""
        return bool(self.lit) and goes_anywhere(self.state)

    @property
    def marked(self) -> Bitboard:
        """The hexes that get a mark to say that a die may go there."""
        return 0 if self.anywhere else sum(self.lit)

    @property
    def reach(self) -> Bitboard:
        """Every hex on which a die could land, whichever die is selected."""
        return sum({spot for each in self._placements for spot in iter_bits(each.dice)})

    def dice(self, spot: Bitboard) -> Bitboard:
        """Return the hexes on which a click on this one would place dice."""
        return self.lit[spot].dice if spot in self.lit else 0

    def move(self, spot: Bitboard) -> str:
        """Return the move for a click. It may be illegal, and then the rules will say why."""
        state, at = self.state, hex_at(spot)
        if not state.card:
            raise Illegal(tr("first choose a card"))
        if state.thinning:
            return f"remove {at}"
        if spot in self.lit:
            return self.lit[spot].move
        may = state.card.may
        if isinstance(may, Place):
            return f"place {at}"
        die = f"[{may.source}]"
        if spot & state.board.empty and self.source:
            raise Illegal(tr("nothing can grow there from that {die}", die=die))
        if spot & state.board.empty and self.sources:
            raise Illegal(tr("first click a {die} with a white ring, then the direction", die=die))
        return f"{may.verb} {at} e"
