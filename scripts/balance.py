"""Prints the figures for docs/species-computers.md that `privet simulate` does not give.

levels   seasons alone: each level on the same islands and rows
seats    seasons at a table: --level in every seat
tables   the printed game at a table
cards    the printed game with each extra card
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, median, stdev
from typing import Any, cast

from privet.core.match import Match
from privet.core.record import LEVELS, Record
from privet.games import GAMES, seated
from privet.games.hexes.ai.levels import STYLES, move
from privet.games.hexes.cards.card import PRINTED, readable_cards
from privet.games.hexes.game import GAME
from privet.games.hexes.rules.grid import neighbours
from privet.games.hexes.rules.state import Ending, State
from privet.referee.simulation import Outcome, Simulation

SEASONS = {"seasons": 4}


def simulation(players: int, rules: Mapping[str, Any], seed: int, level: str) -> Simulation:
    return Simulation(GAMES["species"], seated("species", [level] * players), rules, seed, True)


def replayed(outcome: Outcome) -> Match[State]:
    return Match(GAME, cast(Record, outcome.record))


def matches(
    players: int, rules: Mapping[str, Any], games: int, seed: int, level: str = "normal"
) -> Iterator[Match[State]]:
    return map(replayed, map(simulation(players, rules, seed, level).play, range(games)))


def tally(match: Match[State]) -> Counter[str]:
    """Count the dice placed on each card, and those lost to rivalry or to a rival's card."""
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


def interval(values: Sequence[float], digits: int = 1) -> str:
    """Return the mean and its 95% interval."""
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def pace(played: Sequence[Match[State]]) -> tuple[str, str]:
    """Return the percentages of turns with a placement, and of points made in the last two seasons."""
    turns = [[bool(state.placed) for state, each, _ in match.history() if each == "done"] for match in played]
    points = [(sum(map(sum, match.state.harvests[-2:])), sum(match.state.scores)) for match in played]
    share, mean = (
        sum(late for late, _ in points) / sum(total for _, total in points),
        fmean(t for _, t in points),
    )
    # The usual estimate for the error of a ratio.
    shares = [100 * (share + (late - share * total) / mean) for late, total in points]
    return interval([100 * fmean(game) for game in turns], 0), interval(shares, 0)


def greedy_score(match: Match[State]) -> int:
    """Play seasons as the printed game's `normal` would, always choosing the lowest card."""
    while not (state := match.state).over:
        match.play(
            match.automatic()
            or (move(state, STYLES["normal"]) if state.card else f"choose {min(state.offer)}")
        )
    return match.state.scores[0]


def levels(games: int, seed: int) -> None:
    row(
        "Level",
        "Score",
        "Above the line before",
        "Turns with a placement, %",
        "Last two seasons, %",
        "CPU a game",
        "Slowest decision",
    )
    below: list[int] = []
    for level in LEVELS:
        outcomes = list(map(simulation(1, SEASONS, seed, level).play, range(games)))
        scores, times = [each.scores[0] for each in outcomes], [each.thinking[0] for each in outcomes]
        gain = interval([own - other for own, other in zip(scores, below, strict=True)]) if below else ""
        speed = f"{fmean(map(sum, times)):.2f} s", f"{max(map(max, times)):.2f} s"
        row(f"`{level}`", interval(scores), gain, *pace(list(map(replayed, outcomes))), *speed)
        below = scores
    deals = map(simulation(1, SEASONS, seed, "normal").deal, range(games))
    print(
        "The printed game's `normal`:", interval([greedy_score(cast(Match[State], each)) for each in deals])
    )


def have_met(match: Match[State]) -> bool:
    """Return whether two players' dice touched before the second harvest."""
    boards = (state.board for state in match.states if len(state.harvests) < 2)
    return any(neighbours(own[0]) & board.rivals(at) for board in boards for at, own in enumerate(board.dice))


def seats(games: int, seed: int, level: str, sizes: Sequence[int]) -> None:
    row(
        "Players",
        "Wins from the starter on, %",
        "Points",
        "Turns with a placement, %",
        "Last two seasons, %",
        "Met by season 2",
    )
    for players in sizes:
        played = list(matches(players, SEASONS, games, seed, level))
        ends = [match.state for match in played]
        order = [[(end, (end.first + seat) % players) for end in ends] for seat in range(players)]
        wins = (
            interval([100 * (at in end.winners) / len(end.winners) for end, at in seat], 0) for seat in order
        )
        points = (f"{fmean(end.scores[at] for end, at in seat):.0f}" for seat in order)
        row(
            players,
            " / ".join(wins),
            " / ".join(points),
            *pace(played),
            f"{sum(map(have_met, played))} of {games}",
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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("report", choices=("levels", "seats", "tables", "cards"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=(2, 3, 4))
    given = parser.parse_args()
    if given.report == "seats":
        seats(given.games, given.seed, given.level, given.players)
    else:
        {"levels": levels, "tables": tables, "cards": cards}[given.report](given.games, given.seed)
