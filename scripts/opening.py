"""Finds the openings that the expert of Invasive Species knows by heart, and writes assets/opening.toml.

It is the expert's own search, run on many layouts, of which the best go on. That takes
three minutes, and always gives the same file.
"""

import argparse

from privet.games.hexes.ai.planner.openings import BOOK, LEARNED
from privet.games.hexes.ai.planner.plans import steps_of
from privet.games.hexes.ai.planner.search import Annealer, Layout
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, hexes

STARTS, KEPT, DOUBLED, ROUNDS, WORK = 32, 8, 4, 5, 500_000
HEAT = 0.3  # the loss that a change may bring: with time to spare, the search can stray farther
TWO = 0.4  # a [2] left standing takes a hex, which the best layouts cannot spare


def bred(search: Annealer) -> Layout:
    """The best layout that leaves a hex for every block."""
    search.two = TWO
    layouts = [search.improved(search.plain(), WORK, HEAT, detail=0.7) for _ in range(STARTS)]
    for _ in range(ROUNDS):
        layouts.sort(key=lambda each: -each.worth)
        layouts = [search.improved(each, WORK, HEAT, detail=1) for each in layouts[:KEPT] + layouts[:DOUBLED]]
    return max((each for each in layouts if not each.harvest.short), key=lambda each: each.worth)


def named(area: Bitboard) -> str:
    return '"' + " ".join(map(str, hexes(area))) + '"'


def page(length: str) -> str:
    rules = LEARNED[length]
    search = Annealer(rules, Board.bare(rules.land, 1))
    layout = bred(search)
    print(f"The {length} game: {layout.harvest.sixes.bit_count()}", flush=True)
    lines = [f"[{length}]", f"gaps = {named(layout.harvest.gaps)}", "steps = ["]
    for card, dice, thinned in steps_of(search.garden, layout):
        thin = f", thin = {named(thinned)}" if thinned else ""
        lines.append(f"    {{ card = {card}, dice = {named(dice)}{thin} }},")
    return "\n".join([*lines, "]", ""])


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    pages = [page(length) for length in LEARNED]
    BOOK.write_text("\n".join(["# Written by scripts/opening.py.\n", *pages]), encoding="utf-8")
