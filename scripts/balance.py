"""Figures on Invasive Species that `privet simulate` does not give, from hazards to the review.

python scripts/balance.py tables --games 600
python scripts/balance.py cards --games 60
python scripts/balance.py plans --games 5
python scripts/balance.py takeovers --games 20
python scripts/balance.py offers --games 200
python scripts/balance.py lessons --games 100
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from statistics import fmean, median
from time import process_time
from typing import Any, cast

from privet.core.match import Match
from privet.core.record import Record
from privet.games import GAMES, seated
from privet.games.hexes.ai import wind_down
from privet.games.hexes.ai.levels import choose
from privet.games.hexes.ai.piece_history import Reason, losses
from privet.games.hexes.ai.review import judge, judge_stretches
from privet.games.hexes.cards.card import PRINTED, readable_cards
from privet.games.hexes.game import GAME, automatic
from privet.games.hexes.maps.shaped import load_map, map_files
from privet.games.hexes.rules.options import lengths
from privet.games.hexes.rules.state import Ending, State
from privet.referee.simulation import Simulation


def matches(
    players: int, rules: Mapping[str, Any], games: int, seed: int, level: str = "normal"
) -> Iterator[Match[State]]:
    series = Simulation(GAMES["species"], seated("species", [level] * players), rules, seed, True)
    for number in range(games):
        yield Match(GAME, cast(Record, series.play(number).record))


def tally(match: Match[State]) -> Counter[str]:
    """The dice placed on each card, and those lost to rivalry or to a rival's card."""
    counts: Counter[str] = Counter()
    for before, _, after in match.history():
        if before.card and len(after.placed) > len(before.placed):
            counts[f"placed {before.card.number}"] += after.placed[-1].dice.bit_count()
        board = before.board
        for cause, changed in after.stages:
            for player, (old, new) in enumerate(zip(board.dice, changed.dice, strict=True)):
                if cause != "card" or player != before.turn:
                    counts[cause] += sum(
                        (was & ~now).bit_count() for was, now in zip(old[1:], new[1:], strict=True)
                    )
            board = changed
    return counts


def row(*cells: object) -> None:
    print(
        "|",
        " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells),
        "|",
        flush=True,
    )


def tables(games: int, seed: int) -> None:
    row(
        "Players",
        "Ended by blocks",
        "Wins from the starter on, %",
        "Winner's median",
        "Lost to rivalry",
        "Cards",
    )
    for players in (2, 3, 4):
        ends, lost, wins = [], [], [0.0] * players
        for match in matches(players, {}, games, seed):
            ends.append(end := match.state)
            lost.append(tally(match)["rivalry"])
            for winner in end.winners:
                wins[(winner - end.first) % players] += 100 / games / len(end.winners)
        row(
            players,
            sum(end.ending is Ending.BLOCKS for end in ends),
            " / ".join(f"{share:.1f}" for share in wins),
            median(max(end.scores) for end in ends),
            fmean(lost),
            fmean(end.flips for end in ends),
        )


def cards(games: int, seed: int) -> None:
    row(
        "Card",
        "Solo score",
        "Winner of two",
        "Starter wins, %",
        "Dice placed",
        "Rival dice hit",
        "Ended by blocks",
    )
    others = [card for name, card in readable_cards().items() if name not in PRINTED]
    for card in [None, *sorted(others, key=lambda card: card["number"])]:
        rules = {"cards": [card] if card else []}
        solos = [match.state for match in matches(1, rules, games, seed)]
        duels = [(match.state, tally(match)) for match in matches(2, rules, games, seed)]
        row(
            f"{card['number']} {card['name']}" if card else "The printed six",
            fmean(end.scores[0] for end in solos),
            fmean(max(end.scores) for end, _ in duels),
            round(fmean(100 * (end.first in end.winners) / len(end.winners or (0,)) for end, _ in duels)),
            fmean(counts[f"placed {card['number']}"] for _, counts in duels) if card else "",
            fmean(counts["card"] for _, counts in duels),
            sum(end.ending is Ending.BLOCKS for end in solos + [end for end, _ in duels]),
        )


def plans(games: int, seed: int) -> None:
    row("Map or card", "`normal`", "`hard`", "`expert`")
    others = [card for name, card in readable_cards().items() if name not in PRINTED]
    variants: dict[str, Mapping[str, Any]] = {name: {"map": load_map(name)} for name in sorted(map_files())}
    for card in sorted(others, key=lambda card: card["number"]):
        variants[f"{card['number']} {card['name']}"] = {"cards": [card]}
    for name, rules in variants.items():
        levels = (matches(1, rules, games, seed, level) for level in ("normal", "hard", "expert"))
        row(
            name.replace("-", " ").capitalize() if name.islower() else name,
            *(fmean(match.state.scores[0] for match in each) for each in levels),
        )


def wound_down(state: State, seed: int) -> int:
    while not state.over:
        state = state.play(automatic(state, seed) or wind_down.choose(state))
    return state.scores[0]


def offers(games: int, seed: int) -> None:
    row(
        "Level",
        "At the first decision after the last [6]",
        "Before the last [6]",
        "Taking it then scores less",
    )
    for level in ("normal", "hard", "expert"):
        timely = early = costly = 0
        for match in matches(1, {}, games, seed, level):
            states = match.states
            last = max(at for at, (old, new) in enumerate(pairwise(states)) if new.scores > old.scores)
            before, after = (
                (state for state in part if not state.placed and state.placements())
                for part in (states[: last + 1], states[last + 1 :])
            )
            timely += all(map(wind_down.due, islice(after, 1)))
            if first := next(filter(wind_down.due, before), None):
                early += 1
                costly += wound_down(first, match.setup.seed) < match.state.scores[0]
        row(f"`{level}`", timely, early, costly)


def takeovers(games: int, seed: int) -> None:
    row("Game", "Taken over after", "`normal`", "`expert`", "Games below `normal`", "Slowest decision")
    for length, cards in (("full", 5), ("full", 15), ("full", 30), ("short", 3), ("short", 10)):
        scores, slowest = [], 0.0
        for match in matches(1, lengths(1)[length], games, seed):
            state = next(state for state in match.states if state.flips == cards and not state.card)
            while not state.over:
                began = process_time()
                state = state.play(automatic(state, match.setup.seed) or choose(state, "expert"))
                slowest = max(slowest, process_time() - began)
            scores.append((match.state.scores[0], state.scores[0]))
        means = map(fmean, zip(*scores, strict=True))
        row(length, f"{cards} cards", *means, sum(own > taken for own, taken in scores), f"{slowest:.2f} s")


def first_lesson(match: Match[State]) -> str:
    """A real lesson names a place where other play, tried out, has more [6]s. Quick kinds come first."""
    states, moves, cursors = match.states, match.moves, range(match.cursor)
    for loss in losses(states, 0):
        card = states[loss.placed or 0].card
        if loss.reason is Reason.CROWDED and card and card.may.die != 6:
            return "a safe [6] lost to a die that did not score"
    blooms = (at for at in cursors if (card := states[at].card) and card.may.die == 6)
    if any((slip := judge(states, moves, at)) and slip.better for at in blooms):
        return "a card 6 on which the expert keeps more"
    if any(wave.cost >= 2 for at in cursors for wave in judge_stretches(states, moves, at)):
        return "a wave that cost two or more"
    return "none"


def lessons(games: int, seed: int) -> None:
    row("The first lesson found in a game of `easy`", "Games")
    for lesson, count in Counter(map(first_lesson, matches(1, {}, games, seed, "easy"))).most_common():
        row(lesson, count)


if __name__ == "__main__":
    reports = {report.__name__: report for report in (tables, cards, plans, takeovers, offers, lessons)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("report", choices=reports)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    reports[given.report](given.games, given.seed)
