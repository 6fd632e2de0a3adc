"""Monte Carlo search: every move is rolled out on the same samples of the hidden faces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from privet.games.cubes.ai.rollouts import Array, RolloutBatch
from privet.games.cubes.ai.sampling import SAMPLES, sample_cubes
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.stack import CUBES
from privet.games.cubes.rules.state import View

# A lead of this many turns, times the square root of the turns to go, wins about three games in four.
LEAD_SCALE = 1.5
OWN_PROGRESS_WEIGHT = 0.05  # so that a lost game is still played sensibly
PRUNE_STANDARD_ERRORS = 2.0  # a move that is this far behind the best is dropped


class Budget(NamedTuple):
    rollouts: int  # in each stage, shared among the remaining moves
    stages: int  # after each, the moves that are clearly behind are dropped
    rounds: int  # how often the turn goes round the table in a rollout


def standard_error(differences: Array) -> Array:
    """Return the standard error of the mean, along the last axis."""
    spread: Array = differences.std(axis=-1) / np.sqrt(differences.shape[-1])
    return spread


def _win_chances(batch: RolloutBatch) -> tuple[Array, Array]:
    """Return each team's estimated chance to win, and the lead in turns that this estimate is scaled by."""
    turns = batch.row_values.turns[batch.shapes]
    soonest = turns.min(axis=0)
    scale = LEAD_SCALE * np.sqrt(np.minimum(soonest, batch.cubes_left / len(turns))) + 0.01
    weights = np.exp((soonest - turns) / scale)
    return weights / weights.sum(axis=0), scale


class Search:
    def __init__(self, view: View) -> None:
        rng = view.rng()
        self.view = view
        self.cubes = np.stack([sample_cubes(cube_seen) for cube_seen in view.faces], axis=1)
        self.offsets = np.array([rng.below(SAMPLES) for _ in range(CUBES)])
        self.used = 0

    def values(self, moves: Sequence[str], count: int, rounds: int) -> Array:
        """Return each move's value in turns, in each of `count` new samples."""
        view, me = self.view, self.view.turn % self.view.racks
        batch = RolloutBatch(
            view, self.cubes, self.offsets, np.tile(self.used + np.arange(count), len(moves))
        )
        self.used += count
        chances, scale = (each[..., 0] for each in _win_chances(batch))
        targets = np.repeat([target(move) for move in moves], count)
        if view.held:
            batch.place(np.full_like(targets, view.turn), targets, batch.playing)
        else:
            batch.take(targets)
        for _ in range(min(rounds * view.players - 1, batch.cubes_left)):
            batch.take()
        # How much the mover's chance to win changes when each team gains one turn.
        stakes = chances[me] * ((np.arange(view.racks) == me) - chances) / scale
        # Luck is a control variate: its mean is zero, so subtracting it only reduces the variance.
        wins = _win_chances(batch)[0][me] - chances[me] - (stakes[:, None] * batch.luck).sum(axis=0)
        progress = -batch.row_values.turns[batch.shapes[me]] - batch.luck[me]
        values: Array = wins / max(stakes[me], 1e-9) + OWN_PROGRESS_WEIGHT * progress
        return values.reshape(len(moves), count)

    def closeness(self) -> float:
        """Return 1 if the mover has an even chance to win, and nearly 0 if the game is almost decided."""
        now = RolloutBatch(self.view, self.cubes, self.offsets, np.arange(1))
        racks = self.view.racks
        mine, fair = float(_win_chances(now)[0][self.view.turn % racks, 0]), 1 / racks
        return min(mine * (1 - mine) / (fair * (1 - fair)), 1.0)

    def best(self, candidates: Sequence[str], budget: Budget) -> str:
        moves = np.array(candidates)
        values = np.empty((len(moves), 0))
        for _ in range(budget.stages):
            if len(moves) == 1:
                break
            count = budget.rollouts // len(moves)
            values = np.hstack([values, self.values(moves.tolist(), count, budget.rounds)])
            order = np.argsort(-values.mean(axis=1), kind="stable")
            behind = values[order[0]] - values[order]
            running = order[behind.mean(axis=1) <= PRUNE_STANDARD_ERRORS * standard_error(behind)]
            moves, values = moves[running], values[running]
        return str(moves[0])
