"""The computer players of Invasive Species, as the rest of the program meets them."""

from privet.core.advice import Adviser
from privet.hexes.bots.levels import choose

ADVISER = Adviser(
    choose=choose,
    explain=lambda view, move, names: "This leaves the most room for [6]s.",
    judge=lambda states, moves, cursor: None,
    unit="[6]s",
)
