"""Invasive Species, as the window meets it."""

from dataclasses import replace
from functools import cache

from privet.core.language import later
from privet.core.match import Match, new_match
from privet.core.record import Player
from privet.hexes.game import GAME
from privet.hexes.grid import singles
from privet.hexes.rules import State
from privet.hexes.view.lesson import LESSON
from privet.hexes.view.panels import MapPanels
from privet.hexes.view.rules_page import rules_page
from privet.hexes.view.setup import MapForm
from privet.ui.game_view import GameView

# A map with something of everything, row by row: a digit is a die, and # is a block.
_GARDEN = ("..6..", "6....#", "..5.2#.", ".6.4.##.", "....3#1..", "6.#.3.2.", "..##4..", ".6....", "...6.")


def sample() -> Match[State]:
    match = new_match(GAME, [Player("")], {"radius": 4})
    board = match.state.board
    for hex_, mark in zip(singles(board.land), "".join(_GARDEN), strict=True):
        if mark != ".":
            board = board.with_blocks(hex_) if mark == "#" else board.with_dice(0, int(mark), hex_)
    match.states[0] = replace(match.state, board=board)
    return match


VIEW = GameView(
    about=later("1 to 4 players  ·  spread dice over a map, card by card"),
    sample=cache(sample),
    panels=MapPanels,
    rules_form=MapForm,
    rules_page=rules_page,
    lesson=LESSON,
    keys={
        "B, E, F…": later("after Tab, the hex with these letters"),
        later("Shift + drag"): later("place a die on each hex"),
    },
    crafts="privet.hexes.view.workshop.crafts",
)
