"""The plan from the bare map, which every solo game under the same rules shares.

For the standard game the expert knows one by heart. `scripts/opening.py` found it, with the same search
and far more work than a decision has time for.
"""

import tomllib
from functools import cache

from privet.core.files import read_text, shipped
from privet.hexes.board import Board
from privet.hexes.bots.plans import Plan, PlanStep, searched
from privet.hexes.bots.styles import PlayStyle
from privet.hexes.cards import printed_cards
from privet.hexes.grid import Area, Hex, area_of
from privet.hexes.options import Rules

STANDARD = Rules()
BOOK = shipped("assets") / "opening.toml"


def opening(rules: Rules, style: PlayStyle) -> Plan:
    same_pieces = (rules.land, rules.blocks) == (STANDARD.land, STANDARD.blocks)
    if style.learned and same_pieces and tuple(rules.all_cards) == printed_cards():
        return _learned()
    return searched(rules, Board.bare(rules.land, 1), 0, style.work, style.caution)


@cache
def _learned() -> Plan:
    book = tomllib.loads(read_text(BOOK))
    steps = [
        PlanStep(each["card"], _area(each["dice"]), _area(each.get("thin", ""))) for each in book["steps"]
    ]
    return Plan.of(STANDARD, Board.bare(STANDARD.land, 1), steps, _area(book["gaps"]))


def _area(text: str) -> Area:
    return area_of(Hex(*map(int, each.split(","))) for each in text.split())
