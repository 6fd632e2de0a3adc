"""Medals for a solo game: one for matching each computer level."""

from collections.abc import Mapping
from dataclasses import replace

from privet.core.match import Match
from privet.core.record import LEVELS, Record
from privet.games.hexes.ai.levels import choose
from privet.games.hexes.ai.planner.openings import length_of
from privet.games.hexes.game import GAME
from privet.games.hexes.rules.options import Rules

AUTHORS_SCORE = 13  # on a map that they called too spacious
BEST_LAYOUT = 29  # known, on the standard map
_STANDARD = {"easy": 9, "normal": 15, "hard": 21, "expert": 25}  # mean scores: see docs/species-computers.md
_LONGEST_GAME = 5000  # moves


def is_standard(rules: Rules) -> bool:
    return length_of(rules) == "full"


def level_score(setup: Record, level: str) -> int | None:
    """What a level scores on the same flips. None if it does not finish."""
    match = Match(GAME, replace(setup, moves=()))
    while not match.state.over and match.cursor < _LONGEST_GAME:
        match.play(match.automatic() or choose(match.state.view(), level))
    return match.state.scores[0] if match.state.finished else None


def targets(rules: Rules, on_this_deal: Mapping[str, int | None]) -> dict[str, int]:
    """By level, the score for its medal. Other maps and cards go by this deal, once all have played it."""
    if is_standard(rules):
        return _STANDARD
    found, least = {}, 1
    for level in LEVELS if len(on_this_deal) == len(LEVELS) else ():
        if (score := on_this_deal[level]) is not None:
            found[level] = max(score, least)
            least = found[level] + 1
    return found


def earned(score: int, targets: Mapping[str, int]) -> str | None:
    """The highest level whose medal this score wins."""
    return next((level for level in reversed(list(targets)) if score >= targets[level]), None)
