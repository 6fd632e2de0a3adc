"""The plan from the bare map, which every solo game under the same rules shares.

For each length that set-up offers, the expert knows one by heart. `scripts/opening.py` found them, with the
same search and far more work than a decision has time for.
"""

import tomllib
from functools import cache

from privet.core.files import asset_dir, read_text
from privet.games.hexes.ai.planner.plans import Plan, PlanStep, searched
from privet.games.hexes.ai.styles import PlayStyle
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, Hex, bitboard_of
from privet.games.hexes.rules.options import Rules, lengths

LEARNED = {length: Rules(**rules) for length, rules in lengths(1).items()}
BOOK = asset_dir("assets") / "opening.toml"


def opening(rules: Rules, style: PlayStyle) -> Plan:
    if style.learned and (length := length_of(rules)):
        return _learned(length)
    return searched(rules, Board.bare(rules.land, 1), 0, style.work)


def length_of(rules: Rules) -> str | None:
    """The length whose game this is for one player, however its rules were given."""

    def meaning(rules: Rules) -> object:
        return rules.land, rules.blocks, rules.blight, rules.all_cards

    return next((length for length, known in LEARNED.items() if meaning(rules) == meaning(known)), None)


@cache
def _learned(length: str) -> Plan:
    rules, page = LEARNED[length], tomllib.loads(read_text(BOOK))[length]
    steps = [
        PlanStep(step["card"], _area(step["dice"]), _area(step.get("thin", ""))) for step in page["steps"]
    ]
    return Plan.of(rules, Board.bare(rules.land, 1), steps, _area(page["gaps"]))


def _area(text: str) -> Bitboard:
    return bitboard_of(Hex(*map(int, each.split(","))) for each in text.split())
