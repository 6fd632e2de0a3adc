"""Every Privet puzzle against the definition of "win in n", by a solver that shares no code with the game."""

from functools import cache

import pytest

from privet.games import replay
from privet.storage.puzzles import entries

TOP, SOUTH, NORTH = 0, 2, 4  # places in a cube of the deal
BESIDE = {SOUTH: (0, -1), 3: (-1, 0), NORTH: (0, 1), 5: (1, 0)}
COLUMNS = [letter + number for number in "123456" for letter in "abcdef"]


def showing(heights, column, z):
    faces = [TOP] if heights[column] == z + 1 else []
    for face, (dx, dy) in BESIDE.items():
        x, y = column % 6 + dx, column // 6 + dy
        if not (0 <= x < 6 and 0 <= y < 6) or heights[x + 6 * y] <= z:
            faces.append(face)
    return faces


def without(heights, column):
    return (*heights[:column], heights[column] - 1, *heights[column + 1 :])


class Position:
    def __init__(self, record):
        match = replay(record)
        summary = match.game.summary(match.state)
        me, taken = summary["turn"], [move[5:] for move in record.moves if move.startswith("take")]
        self.heights = tuple(6 - taken.count(name) for name in COLUMNS)
        self.rows, self.rivals_rows = (tuple(summary["rows"][seat].values()) for seat in (me, 1 - me))
        self.side, self.rivals_side = (NORTH, SOUTH) if me else (SOUTH, NORTH)
        self.deal, self.colours = record.deal, record.rules.get("colours_to_win", 2)
        self.wins, self.picks, self.placings = map(cache, (self.wins, self.picks, self.placings))

    def needs(self, rows):
        return sum(10 - length for length in sorted(rows)[-self.colours :])

    def picks(self, heights, side):
        tops = ((column, showing(heights, column, z - 1)) for column, z in enumerate(heights) if z)
        return [column for column, faces in tops if len(faces) >= 3 and side in faces]

    def placings(self, rows, column, z):
        """Counting only on the faces that show at the start."""
        faces = [self.deal[column + 36 * z].split()[face] for face in showing(self.heights, column, z)]
        fits = [row for row, colour in enumerate("roygbp") if f"{colour}{rows[row]}" in faces]
        return [(*rows[:row], rows[row] + 1, *rows[row + 1 :]) for row in fits] or [rows]

    def pick_wins(self, heights, rows, column, turns):
        left = without(heights, column)
        return any(
            not self.needs(after)
            or all(
                self.wins(without(left, reply), after, turns - 1)
                for reply in self.picks(left, self.rivals_side)
            )
            for after in self.placings(rows, column, left[column])
            if self.needs(after) < turns
        )

    def wins(self, heights, rows, turns):
        return self.needs(rows) <= turns and any(
            self.pick_wins(heights, rows, column, turns) for column in self.picks(heights, self.side)
        )


@pytest.mark.parametrize("daily", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_one_first_pick_wins_in_n_and_none_sooner(daily):
    chosen = [entry for entry in entries("privet") if entry.daily == daily]
    assert len(chosen) >= 60
    for entry in chosen:
        (puzzle, solution), n = entry.open(), entry.goal["turns"]
        start = Position(puzzle.record)
        picks = start.picks(start.heights, start.side)
        winning = [f"take {COLUMNS[at]}" for at in picks if start.pick_wins(start.heights, start.rows, at, n)]
        assert winning == [solution[0]], entry.id
        assert not start.wins(start.heights, start.rows, n - 1), entry.id
        assert start.needs(start.rivals_rows) >= n, entry.id
