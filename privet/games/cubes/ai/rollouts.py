"""Rollouts from one view, played in parallel in arrays, each with its own sample of the hidden faces.

For speed, this is a second implementation of a turn. Its tables come from `Rules`, and a test compares it
with the rules. The last axis of every array indexes the rollouts.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privet.games.cubes.ai.evaluation import row_values, wanted
from privet.games.cubes.ai.sampling import SAMPLES
from privet.games.cubes.rules.pieces import SIDES, TOP
from privet.games.cubes.rules.stack import BESIDE, COLUMNS
from privet.games.cubes.rules.state import View

Array = NDArray[Any]

# A pattern says which of a top cube's sides show, a bit for each.
_SHOWING = [[TOP, *(side for bit, side in enumerate(SIDES) if pattern >> bit & 1)] for pattern in range(16)]
_BESIDE = np.array(BESIDE).T.copy()  # by side and column
_BITS = np.array([digits.bit_count() for digits in range(1024)], np.float32)
_DIRECTIONS = np.arange(6, dtype=np.uint8)[:, None]
_COLOUR_SHIFTS = np.arange(0, 60, 10, dtype=np.uint64)[:, None]


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def _digits(faces: Array, directions: Array) -> Array:
    """Return, for each colour, a bit mask of its digits on the faces in these directions."""
    every = np.bitwise_or.reduce((directions >> _DIRECTIONS & 1).astype(np.uint64) << faces, axis=0)
    digits: Array = (every >> _COLOUR_SHIFTS).astype(np.uint16) & 1023
    return digits


class RolloutBatch:
    def __init__(self, view: View, cubes: Array, offsets: Array, samples: Array) -> None:
        """`cubes` is indexed by direction, cell and sample. A cell's samples start at its offset."""
        rules, size = view.rules, len(samples)
        self.view, self.row_values, self.each = view, row_values(view), np.arange(size)
        self.cubes, self.offsets, self.samples = cubes.reshape(6, -1), offsets, samples
        self.heights = np.array([*view.heights, 0], np.uint8)[:, None].repeat(size, axis=1)
        racks = view.rows[: view.racks]  # partners share a set of rows
        self.rows = np.array(racks).T[:, :, None].repeat(size, axis=2)  # by colour and rack
        self.shapes = np.array([[self.row_values.shape(rows)] for rows in racks]).repeat(size, axis=1)
        self.turns = np.full(size, view.turns)
        self.playing = np.ones(size, bool)
        self.cubes_left = view.cubes_left
        self.luck = np.zeros((view.racks, size))  # actual gain less expected gain, in turns

        lengths = range(rules.row_length + 1)
        self._wanted = np.array([_bits(wanted(rules, length)) for length in lengths], np.uint16)
        self._again = np.array([rules.plays_again(length) for length in lengths])
        self._counts = np.array(
            [_bits(at for at in range(6) if rules.counts(at, s)) for s in _SHOWING], np.uint8
        )
        # These tables are indexed by phase: the mover and their side repeat every four rounds.
        later = [replace(view, turns=turns, last=None) for turns in range(len(SIDES) * view.players)]
        sides = [position.side(position.turn) for position in later]
        self._takeable = np.array(
            [_bits(p for p, s in enumerate(_SHOWING) if side in s and rules.loose(s)) for side in sides],
            np.uint16,
        )
        self._seen = np.array(
            [[_bits({*s} - {rules.masked(side)}) for s in _SHOWING] for side in sides], np.uint8
        )

    @property
    def mover(self) -> Array:
        mover: Array = (self.view.first + self.turns) % self.view.players
        return mover

    def take(self, columns: Array | None = None) -> Array:
        """Take from these columns, or else the cube with the highest expected gain. Return the columns."""
        phase, mover = self.turns % len(self._takeable), self.mover
        lower = (self.heights[_BESIDE] < self.heights[:COLUMNS]).view(np.uint8)
        patterns = lower[0] + 2 * lower[1] + 4 * lower[2] + 8 * lower[3]
        if columns is None:
            spots = np.flatnonzero((self._takeable[phase] >> patterns & 1).astype(bool))
        else:
            spots = columns * len(self.each) + self.each
        column = spots // len(self.each)
        rollout = spots - column * len(self.each)
        pattern = patterns.take(spots)
        cell = column + COLUMNS * (self.heights.take(spots) - 1)
        faces = self.cubes.take(
            cell * SAMPLES + ((self.offsets[cell] + self.samples[rollout]) & SAMPLES - 1), axis=1
        )
        seen, counts = self._seen.take(phase[rollout] * len(_SHOWING) + pattern), self._counts.take(pattern)
        needs, gains = self._needs(mover)
        expected = _expected_gain(
            faces, seen, counts, needs.take(rollout, axis=1), gains.take(rollout, axis=1)
        )

        # An argmax for each rollout. Non-negative floats sort like their bits; the low bits hold the index.
        best = np.zeros(len(self.each), np.int64)
        np.maximum.at(best, rollout, expected.view(np.int32).astype(np.int64) << 32 | np.arange(len(spots)))
        pick = best & 0xFFFFFFFF
        self.heights[column[pick], self.each] -= 1
        self.cubes_left -= 1

        digits = _digits(faces.take(pick, axis=1), counts[pick])
        receiver, gained = mover, gains * (digits & needs > 0)
        self.luck[mover % self.view.racks, self.each] += (gained.max(axis=0) - expected[pick]) * self.playing
        for step in self.view.rules.offered_to(0, self.view.players)[1:]:
            passed = ~gained.any(axis=0)
            receiver = np.where(passed, (mover + step) % self.view.players, receiver)
            needs, gains = self._needs(receiver)
            gained = gains * (digits & needs > 0)
        self.place(receiver, gained.argmax(axis=0), gained.max(axis=0) > 0)
        taken: Array = column[pick]
        return taken

    def place(self, receiver: Array, colour: Array, fits: Array) -> None:
        """Put each cube that fits on its row, and end the turn."""
        rollout = np.flatnonzero(fits & self.playing)
        player, colour = receiver[rollout], colour[rollout]
        rack = player % self.view.racks
        length = self.rows[colour, rack, rollout]
        self.rows[colour, rack, rollout] = length + 1
        self.shapes[rack, rollout] = shape = self.row_values.grown[self.shapes[rack, rollout], length]
        self.playing[rollout] = self.row_values.to_go[shape] > 0
        self.turns[rollout] -= self._again[length + 1] & (player == self.mover[rollout])
        self.turns += 1

    def _needs(self, player: Array) -> tuple[Array, Array]:
        """Return, for each colour, the digits that fit this player's row and the turns that a fit saves."""
        spots = player % self.view.racks * len(self.each) + self.each
        lengths = self.rows.reshape(6, -1).take(spots, axis=1)
        gains = self.row_values.gains.take(self.shapes.take(spots) * len(self._wanted) + lengths)
        return self._wanted.take(lengths), gains


def _expected_gain(faces: Array, seen: Array, counts: Array, needs: Array, gains: Array) -> Array:
    """Return the turns that each cube's visible faces save, plus an estimate for its hidden faces."""
    digits = _digits(faces, seen)
    sure = (gains * (digits & needs > 0)).max(axis=0)
    used, unseen = np.bitwise_or.reduce(digits, axis=0), digits == 0
    hopes = (_BITS.take((needs & ~used) * unseen) * np.maximum(gains - sure, 0)).sum(axis=0)
    hidden = _BITS.take(counts & ~seen)
    expected: Array = sure + hopes * hidden / (unseen.sum(axis=0, dtype=np.uint8) * (10 - _BITS.take(used)))
    return expected
