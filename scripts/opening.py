"""Finds the opening that the expert of Invasive Species knows by heart, and writes assets/opening.toml.

It is the expert's own search, run on many layouts at once, of which the best go on. That takes three minutes.
"""

import argparse

from privet.hexes.board import Board
from privet.hexes.bots.openings import BOOK, STANDARD
from privet.hexes.bots.plans import steps_of
from privet.hexes.bots.search import Annealer, Layout
from privet.hexes.grid import Area, beside, hexes, singles

STARTS, KEPT, DOUBLED, WORK = 48, 12, 4, 500_000


def bred(search: Annealer, rounds: int) -> Layout:
    layouts = [search.plain()] * STARTS
    for number in range(rounds):
        layouts = [search.improved(each, WORK, 0.6 if number else 1) for each in layouts]
        layouts.sort(key=lambda each: -each.worth)
        layouts = layouts[:KEPT] + layouts[:DOUBLED] if number else layouts[: KEPT + DOUBLED]
        print(f"Round {number + 1}: {layouts[0].harvest.sixes.bit_count() - layouts[0].harvest.short}")
    return layouts[0]


def with_room(layout: Layout) -> Layout:
    """A [6] of the last wave gives way to each block that has no other hex."""
    harvest = layout.harvest
    *crops, (fives, sixes) = harvest.crops
    given = sum(list(singles(sixes))[: harvest.short])
    left = harvest.sixes ^ given
    gaps = harvest.gaps & beside(left)
    spare = harvest.spare | given | harvest.gaps ^ gaps
    crops.append((fives, sixes ^ given))
    return layout._replace(harvest=harvest._replace(crops=crops, sixes=left, gaps=gaps, spare=spare, short=0))


def book(search: Annealer, layout: Layout) -> str:
    def named(area: Area) -> str:
        return '"' + " ".join(map(str, hexes(area))) + '"'

    lines = ["# Written by scripts/opening.py.", f"gaps = {named(layout.harvest.gaps)}", "steps = ["]
    for card, dice, thinned in steps_of(search, layout):
        thin = f", thin = {named(thinned)}" if thinned else ""
        lines.append(f"    {{ card = {card}, dice = {named(dice)}{thin} }},")
    return "\n".join([*lines, "]", ""])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=14)
    search = Annealer(STANDARD, Board.bare(STANDARD.land, 1))
    BOOK.write_text(book(search, with_room(bred(search, parser.parse_args().rounds))), encoding="utf-8")
