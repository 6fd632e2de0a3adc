"""What the window needs from Invasive Species."""

from dataclasses import replace
from functools import cache

from privet.core.match import Match, new_match
from privet.core.record import Player
from privet.games.hexes.game import GAME
from privet.games.hexes.gui.lesson import LESSON
from privet.games.hexes.gui.play.display import MapDisplay
from privet.games.hexes.gui.rules_page import rules_page
from privet.games.hexes.gui.setup import MapForm
from privet.games.hexes.rules.grid import iter_bits
from privet.games.hexes.rules.state import State
from privet.gui.game.game_gui import GameGUI
from privet.i18n.language import N_

# The map on the menu, row by row: a digit is a die, and # is a block.
_GARDEN = ("..6..", "6....#", "..5.2#.", ".6.4.##.", "....3#1..", "6.#.3.2.", "..##4..", ".6....", "...6.")


def sample() -> Match[State]:
    match = new_match(GAME, [Player("")], {"radius": 4})
    board = match.state.board
    for hex_, mark in zip(iter_bits(board.land), "".join(_GARDEN), strict=True):
        if mark != ".":
            board = board.with_blocks(hex_) if mark == "#" else board.with_dice(0, int(mark), hex_)
    match.states[0] = replace(match.state, board=board)
    return match


GUI = GameGUI(
    about=N_("1 to 4 players  ·  spread dice over a map, card by card"),
    sample=cache(sample),
    display=MapDisplay,
    rules_form=MapForm,
    rules_page=rules_page,
    lesson=LESSON,
    keys={
        "1 – 6": N_("choose this card"),
        "B, E, F…": N_("after Tab: type the letters on a hex"),
        N_("Shift + drag"): N_("place a die on each hex"),
    },
)
