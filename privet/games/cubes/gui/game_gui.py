"""Privet, as the window meets it."""

from functools import cache

from privet.core.match import Match, new_match
from privet.core.record import Player
from privet.core.rng import Rng
from privet.games.cubes.game import GAME
from privet.games.cubes.gui.display import TableDisplay
from privet.games.cubes.gui.lesson import LESSON
from privet.games.cubes.gui.rules_page import rules_page
from privet.games.cubes.gui.setup import StackForm
from privet.games.cubes.rules.state import State
from privet.gui.game.game_gui import GameGUI
from privet.i18n.language import N_


def sample() -> Match[State]:
    match, rng = new_match(GAME, [Player("")] * 2, seed=3, first=0), Rng("sample", 1)
    for _ in range(26):
        match.play(rng.pick(match.state.legal()))
    return match


GUI = GameGUI(
    about=N_("2 to 4 players  ·  take cubes, and build rows from 0 to 9"),
    sample=cache(sample),
    display=TableDisplay,
    rules_form=StackForm,
    rules_page=rules_page,
    lesson=LESSON,
    keys={
        "1 – 6": N_("choose a row, from red to purple"),
        "V": N_("see what a rival could take"),
        "L": N_("list the cubes that you can take"),
    },
)
