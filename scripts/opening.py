"""Writes assets/opening.toml, the expert's opening book for the printed game of Invasive Species.

It runs the expert's search from many starts and keeps improving the best. That takes three minutes, and
always gives the same file.
"""

import argparse

from privet.games.hexes.ai.planner.plans import BOOK, BOOK_RULES, steps_of
from privet.games.hexes.ai.planner.search import Annealer, Layout
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, hexes

STARTS, KEPT, DOUBLED, ROUNDS, WORK = 32, 8, 4, 5, 500_000
TEMPERATURE = 0.3  # higher than in play, because there is time to explore
TWO_COST = 0.4  # a [2] left standing takes a hex, which the best layouts cannot spare


def best_layout(search: Annealer) -> Layout:
    """Return the best layout that leaves a hex for every block."""
    search.two_cost = TWO_COST
    layouts = [search.improved(search.initial(), WORK, TEMPERATURE, detail=0.7) for _ in range(STARTS)]
    for _ in range(ROUNDS):
        layouts.sort(key=lambda each: -each.value)
        layouts = [
            search.improved(each, WORK, TEMPERATURE, detail=1) for each in layouts[:KEPT] + layouts[:DOUBLED]
        ]
    return max((each for each in layouts if not each.result.short), key=lambda each: each.value)


def named(area: Bitboard) -> str:
    return '"' + " ".join(map(str, hexes(area))) + '"'


def page(length: str) -> str:
    rules = BOOK_RULES[length]
    search = Annealer(rules, Board.bare(rules.land, 1))
    layout = best_layout(search)
    print(f"The {length} game: {layout.result.sixes.bit_count()}", flush=True)
    lines = [f"[{length}]", f"gaps = {named(layout.result.gaps)}", "steps = ["]
    for card, dice, thinned in steps_of(search.evaluator, layout):
        thin = f", thin = {named(thinned)}" if thinned else ""
        lines.append(f"    {{ card = {card}, dice = {named(dice)}{thin} }},")
    return "\n".join([*lines, "]", ""])


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    pages = [page(length) for length in BOOK_RULES]
    BOOK.write_text("\n".join(["# Written by scripts/opening.py.\n", *pages]), encoding="utf-8")
