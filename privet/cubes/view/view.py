"""Privet, as the window meets it."""

from functools import cache

from privet.core.chance import Chance
from privet.core.language import later
from privet.core.match import Match, new_match
from privet.core.record import Player
from privet.cubes.game import GAME
from privet.cubes.state import State
from privet.cubes.view.lesson import LESSON
from privet.cubes.view.panels import StackPanels
from privet.cubes.view.rules_page import rules_page
from privet.cubes.view.setup import StackForm
from privet.ui.game_view import GameView


def sample() -> Match[State]:
    match, chance = new_match(GAME, [Player("")] * 2, seed=3, first=0), Chance("sample", 1)
    for _ in range(26):
        match.play(chance.pick(match.state.legal()))
    return match


VIEW = GameView(
    about=later("2 to 4 players  ·  take cubes, and build rows from 0 to 9"),
    sample=cache(sample),
    panels=StackPanels,
    rules_form=StackForm,
    rules_page=rules_page,
    lesson=LESSON,
    keys={"1 – 6": later("a row, from red to purple"), "V": later("what a rival could take")},
    crafts="privet.cubes.view.workshop.crafts",
)
