"""Find, prove and grade a game's puzzles in seeded computer games, and write them as JSON lines.

    python scripts/puzzles.py privet -o privet.jsonl

An id keeps its meaning for ever, so add the lines that you want to assets/puzzles under new ids.
"""

import argparse
import json
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

from puzzle_finders import cubes, hexes
from tqdm import tqdm

from privet.core.puzzle import short_form
from privet.games import GAMES, deal, puzzles_of, seated
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

Entry = dict[str, Any]
FINDERS = {"privet": cubes, "species": hexes}


def shorten(moves: Iterable[str]) -> str:
    return " ".join(map(short_form, moves))


def collect(game: str, wanted: dict[str, int], first_seed: int) -> dict[str, list[Entry]]:
    """Return the wanted number of puzzles for each chapter, easiest first. No two come from one game."""
    finder = FINDERS[game]
    found: dict[str, list[tuple[tuple[int, ...], Entry]]] = {chapter: [] for chapter in wanted}
    with tqdm(total=sum(wanted.values()), unit="puzzle", disable=None) as bar:
        for seed in count(first_seed):
            lacking = [chapter for chapter in wanted if len(found[chapter]) < wanted[chapter]]
            if not lacking:
                break
            source = finder.source(seed)
            match = deal(game, seated(game, source.levels), source.rules, seed)
            Referee(SavedMatch(match, None)).play_out(ask=lambda: None)
            for chapter in sorted(lacking, key=lambda each: len(found[each]) / wanted[each]):
                if find := next(finder.find(match, chapter), None):
                    entry = {"chapter": chapter, "seed": seed, "rules": source.rules, "goal": find.goal}
                    entry |= {
                        "moves": shorten(match.moves[: find.cursor]),
                        "solution": shorten(find.solution),
                    }
                    found[chapter].append((find.grade, entry))
                    bar.update()
                    break
    return {key: [entry for _, entry in sorted(found[key], key=lambda each: each[0])] for key in found}


def arrange(game: str, size: int, weeks: int, first_seed: int) -> list[Entry]:
    """The chapters, each spread from its easiest puzzle to its hardest; and then the dailies."""
    chapters, week = puzzles_of(GAMES[game]).chapters, FINDERS[game].WEEK
    pools = collect(game, {key: size + weeks * week.count(key) for key in chapters}, first_seed)
    course = []
    for pool in pools.values():
        steps = [step * (len(pool) - 1) // max(size - 1, 1) for step in range(size)]
        course += [pool[step] for step in steps]
        # By seed, so that the dailies do not grow harder as the year goes on.
        pool[:] = sorted(
            (each for at, each in enumerate(pool) if at not in steps), key=lambda each: each["seed"]
        )
    days = [pools[chapter].pop() for chapter in week * weeks]
    return [{"id": f"{game}-{number}"} | entry for number, entry in enumerate(course, 1)] + [
        {"id": f"{game}-daily-{number}"} | entry for number, entry in enumerate(days, 1)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=FINDERS)
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--size", type=int, default=12, help="puzzles in a chapter")
    parser.add_argument("--weeks", type=int, default=53, help="weeks of daily puzzles")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    entries = arrange(args.game, args.size, args.weeks, args.seed)
    lines = (json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries)
    args.output.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
