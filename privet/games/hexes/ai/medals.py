"""Medals for a solo game: one for matching each computer level."""

from collections.abc import Mapping
from dataclasses import replace

from privet.core.match import Match
from privet.core.record import LEVELS, Record
from privet.games.hexes.ai.levels import choose
from privet.games.hexes.ai.planner.plans import length_of
from privet.games.hexes.game import GAME
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import iter_bits
from privet.games.hexes.rules.options import Rules

AUTHORS_SCORE = 13  # on a map that they called too spacious
# The best layout known on the standard map, with all 35 blocks placed. It may not be reachable in play.
_BEST_LAYOUT = """
     # 6 . # # #
    # . . 6 # # #
   . 6 # 6 . 6 # #
  # . 6 . 6 . . 6 .
 # 6 6 . 6 # 6 6 . 6
# . . # 6 . 6 . # # .
 # 6 6 . 6 6 . 6 # #
  # . 6 # . # 6 . #
   # 6 . 6 6 . 6 #
    # . 6 . 6 . #
     # # # # # #
"""
_STANDARD = {"easy": 9, "normal": 15, "hard": 21, "expert": 25}  # mean scores: see docs/species-computers.md
_MAX_MOVES = 5000


def best_layout() -> Board:
    land = Rules().land
    marks = list(zip(iter_bits(land), _BEST_LAYOUT.split(), strict=True))
    blocks, sixes = (sum(at for at, mark in marks if mark == wanted) for wanted in "#6")
    return Board.bare(land, 1).with_blocks(blocks).with_dice(0, 6, sixes)


def best_layout_score() -> int:
    """Count the [6]s of the best known layout that survive card 6."""
    return Rules().card(6).carry_out(best_layout(), 0).numbered(6).bit_count()


def is_standard(rules: Rules) -> bool:
    return not rules.seasons and length_of(rules) == "full"


def level_score(setup: Record, level: str) -> int | None:
    """Return what a level scores with the same map and cards, or None if it does not finish."""
    match = Match(GAME, replace(setup, moves=()))
    while not match.state.over and match.cursor < _MAX_MOVES:
        match.play(match.automatic() or choose(match.state.view(), level))
    return match.state.scores[0] if match.state.finished else None


def targets(rules: Rules, on_this_deal: Mapping[str, int | None]) -> dict[str, int]:
    """Return the score that wins each level's medal.

    The standard game has fixed scores. Any other game uses the four levels' scores on this deal, raised
    where necessary so that each medal needs more than the one below.
    """
    if is_standard(rules):
        return _STANDARD
    found, least = {}, 1
    for level in LEVELS if len(on_this_deal) == len(LEVELS) else ():
        if (score := on_this_deal[level]) is not None:
            found[level] = max(score, least)
            least = found[level] + 1
    return found


def earned(score: int, targets: Mapping[str, int]) -> str | None:
    """Return the highest level whose medal this score wins."""
    return next((level for level in reversed(list(targets)) if score >= targets[level]), None)


def medal(setup: Record, score: int) -> str | None:
    """Return the medal that a solo game wins. No level plays above the first that beats this score."""
    rules, scores = GAME.start(setup).rules, dict[str, int | None].fromkeys(LEVELS)
    for level in () if is_standard(rules) else LEVELS:
        scores[level] = level_score(setup, level)
        if (scores[level] or 0) > score:
            break
    return earned(score, targets(rules, scores))
