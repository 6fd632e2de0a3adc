"""Weighing moves by playing each of them on in the same guessed stacks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from privet.games.cubes.ai.rollouts import Array, RolloutBatch
from privet.games.cubes.ai.sampling import GUESSES, guesses
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.stack import CUBES
from privet.games.cubes.rules.state import View

SPREAD = 1.5  # a lead of this many turns, times the root of the turns to go, wins about three games in four
PRIDE = 0.05  # the weight of one's own rows, so that a lost game is still played with sense
DOUBT = 2.0  # a move stays in the running until it is this many standard errors behind


class Budget(NamedTuple):
    futures: int  # in each heat, shared among the moves still in the running
    heats: int
    rounds: int  # how often the turn goes round the table in a future


def error(differences: Array) -> Array:
    """The standard error of a mean, along the last axis."""
    spread: Array = differences.std(axis=-1) / np.sqrt(differences.shape[-1])
    return spread


def _prospects(futures: RolloutBatch) -> tuple[Array, Array]:
    """Each rack's chance to win, and the lead in turns that it takes to matter."""
    turns = futures.worth.turns[futures.shapes]
    soonest = turns.min(axis=0)
    scale = SPREAD * np.sqrt(np.minimum(soonest, futures.cubes_left / len(turns))) + 0.01
    weights = np.exp((soonest - turns) / scale)
    return weights / weights.sum(axis=0), scale


class Search:
    def __init__(self, view: View) -> None:
        rng = view.rng()
        self.view = view
        self.cubes = np.stack([guesses(glimpse) for glimpse in view.faces], axis=1)
        self.offsets = np.array([rng.below(GUESSES) for _ in range(CUBES)])
        self.used = 0

    def values(self, moves: Sequence[str], count: int, rounds: int) -> Array:
        """For each move, its worth in turns in each of `count` fresh guesses."""
        view, me = self.view, self.view.turn % self.view.racks
        futures = RolloutBatch(
            view, self.cubes, self.offsets, np.tile(self.used + np.arange(count), len(moves))
        )
        self.used += count
        chances, scale = (each[..., 0] for each in _prospects(futures))
        targets = np.repeat([target(move) for move in moves], count)
        if view.held:
            futures.place(np.full_like(targets, view.turn), targets, futures.going)
        else:
            futures.take(targets)
        for _ in range(min(rounds * view.players - 1, futures.cubes_left)):
            futures.take()
        # How much one turn gained by each rack changes my chance to win, as things stand.
        stakes = chances[me] * ((np.arange(view.racks) == me) - chances) / scale
        # Luck averages out, so leaving it out changes no mean, and saves most of the guesses.
        wins = _prospects(futures)[0][me] - chances[me] - (stakes[:, None] * futures.luck).sum(axis=0)
        progress = -futures.worth.turns[futures.shapes[me]] - futures.luck[me]
        values: Array = wins / max(stakes[me], 1e-9) + PRIDE * progress
        return values.reshape(len(moves), count)

    def closeness(self) -> float:
        """1 while the mover has a fair share of the chances; near 0 once the game is all but decided."""
        now = RolloutBatch(self.view, self.cubes, self.offsets, np.arange(1))
        racks = self.view.racks
        mine, fair = float(_prospects(now)[0][self.view.turn % racks, 0]), 1 / racks
        return min(mine * (1 - mine) / (fair * (1 - fair)), 1.0)

    def best(self, candidates: Sequence[str], effort: Budget) -> str:
        moves = np.array(candidates)
        values = np.empty((len(moves), 0))
        for _ in range(effort.heats):
            if len(moves) == 1:
                break
            count = effort.futures // len(moves)
            values = np.hstack([values, self.values(moves.tolist(), count, effort.rounds)])
            order = np.argsort(-values.mean(axis=1), kind="stable")
            behind = values[order[0]] - values[order]
            running = order[behind.mean(axis=1) <= DOUBT * error(behind)]
            moves, values = moves[running], values[running]
        return str(moves[0])
