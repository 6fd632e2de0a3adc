"""The statistics of a simulation, as data and as text."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any

from privet.games import GAMES
from privet.referee.simulation import Outcome, Simulation

Z = 1.96  # for 95% intervals


def wins(outcomes: Sequence[Outcome], seats: Sequence[Sequence[int]]) -> dict[str, Any]:
    """Count the wins of the seats given for each game, with Wilson's interval. A shared win is split."""
    games = len(outcomes)
    won = sum(
        sum(seat in each for seat in outcome.winners) / len(outcome.winners)
        for outcome, each in zip(outcomes, seats, strict=True)
        if outcome.winners
    )
    middle = (won + Z**2 / 2) / (games + Z**2)
    margin = Z * math.sqrt(won * max(1 - won / games, 0) + Z**2 / 4) / (games + Z**2)
    interval = [round(max(middle - margin, 0.0), 4), round(middle + margin, 4)]
    return {"wins": round(won, 2), "share": round(won / games, 4), "interval": interval}


def spread(values: Sequence[int]) -> dict[str, Any]:
    """Return the mean, median and range, and the mean's confidence interval if there are two values."""
    mean = statistics.fmean(values)
    margin = Z * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
    return {
        "mean": round(mean, 2),
        "interval": None if margin is None else [round(mean - margin, 2), round(mean + margin, 2)],
        "median": statistics.median(values),
        "least": min(values),
        "most": max(values),
    }


def _thinking(seconds: Sequence[float]) -> dict[str, float]:
    seconds = seconds or [0.0]
    figures = {"median": statistics.median(seconds), "mean": statistics.fmean(seconds), "worst": max(seconds)}
    return {name: round(figure, 4) for name, figure in figures.items()}


def summarise(simulation: Simulation, outcomes: Sequence[Outcome], times: bool = False) -> dict[str, Any]:
    """Return what `simulate --json` prints. Without `times`, it depends only on the simulation."""

    def group(seats: list[int]) -> dict[str, Any]:
        scores = spread([outcome.scores[seat] for outcome in outcomes for seat in seats])
        seconds = [each for outcome in outcomes for seat in seats for each in outcome.thinking[seat]]
        timed = {"thinking": _thinking(seconds)} if times else {}
        return wins(outcomes, [seats] * len(outcomes)) | {"scores": scores} | timed

    levels = [player.source or player.bot for player in simulation.players]
    best = [outcome.scores[outcome.winners[0]] for outcome in outcomes if outcome.winners]
    return {
        "game": simulation.game.name,
        "games": len(outcomes),
        "seed": simulation.seed,
        "rules": dict(simulation.rules),
        "seats": [
            {"name": player.name, "level": levels[seat]} | group([seat])
            for seat, player in enumerate(simulation.players)
        ],
        "levels": {
            level: group([seat for seat, other in enumerate(levels) if other == level])
            for level in dict.fromkeys(levels)
        },
        "starter": wins(outcomes, [[outcome.first] for outcome in outcomes]),
        "winning_scores": spread(best) if best else None,
        "draws": spread([outcome.draws for outcome in outcomes]),
        "moves": spread([outcome.moves for outcome in outcomes]),
        "endings": dict(Counter(outcome.ending for outcome in outcomes).most_common()),
    }


def _wins_text(entry: dict[str, Any]) -> str:
    low, high = entry["interval"]
    return f"{entry['share']:6.1%} ({low:.1%} to {high:.1%})"


def _spread_text(entry: dict[str, Any]) -> str:
    interval = " ({:.1f} to {:.1f})".format(*entry["interval"]) if entry["interval"] else ""
    span = f"from {entry['least']} to {entry['most']}"
    return f"mean {entry['mean']:.1f}{interval}, median {entry['median']:g}, {span}"


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


def report(figures: dict[str, Any]) -> str:
    seats = {f"{seat['name']} ({seat['level']})": seat for seat in figures["seats"]}
    sections: dict[str, dict[str, str]] = {}
    scores = {name: seat["scores"] for name, seat in seats.items()}
    if len(seats) > 1:
        by_seat = seats | {"The starter": figures["starter"]}
        sections["Wins by seat"] = {name: _wins_text(entry) for name, entry in by_seat.items()}
        scores["The winner"] = figures["winning_scores"]
    if len(figures["levels"]) > 1:
        sections["Wins by level"] = {name: _wins_text(entry) for name, entry in figures["levels"].items()}
    sections["Scores"] = {name: _spread_text(entry) for name, entry in scores.items() if entry}
    lengths = {GAMES[figures["game"]].draws: figures["draws"], "Moves": figures["moves"]}
    sections["Length"] = {name: _spread_text(entry) for name, entry in lengths.items()}
    sections["Endings"] = {name: _games(count) for name, count in figures["endings"].items()}
    sections["CPU seconds a decision"] = {
        level: "median {median:.3f}, mean {mean:.3f}, worst {worst:.3f}".format(**entry["thinking"])
        for level, entry in figures["levels"].items()
        if "thinking" in entry
    }
    lines = [f"{_games(figures['games'])} from seed {figures['seed']}; 95% intervals in brackets."]
    for title, rows in sections.items():
        lines += ["", title, *(f"  {name:<18} {text}" for name, text in rows.items())] if rows else []
    return "\n".join(lines)
