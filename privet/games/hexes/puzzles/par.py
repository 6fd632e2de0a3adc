"""A complete search for par: the most [6]s that can stand after some printed cards in a solo game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from privet.games.hexes.puzzles.last_cards import Problem, SixSearch
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import hex_at, hexes, iter_bits, neighbours
from privet.games.hexes.rules.state import State

WORK = 10_000_000  # steps: far more than any puzzle takes

Moves = tuple[str, ...]


class Solution(NamedTuple):
    sixes: int
    moves: Moves  # flips included


class Par:
    def __init__(self, work: int = WORK) -> None:
        self.sixes = SixSearch(work)

    def best(self, state: State, cards: Sequence[int], floor: int = -1, enough: int = 99) -> Solution | None:
        """The best line above `floor`, or the first to reach `enough`. `cards` are yet to be flipped."""
        found, tried = None, list[Problem]()
        endings = [
            (_problem_of(each), each, moves)
            for each, moves in self._ways_to_last_cards(state, tuple(cards), ())
        ]
        for problem, ending, moves in sorted(endings, key=lambda each: -_roominess(each[0])):
            if any(_covers(other, problem) for other in tried):
                continue
            tried.append(problem)
            if planting := self.sixes.best(problem, floor):
                assert ending.card
                if ending.card.number == 5:
                    moves += (*(f"place {each}" for each in hexes(planting.new_fives)), "done", "card 6")
                moves += (*(f"place {each}" for each in hexes(planting.standing & problem.empty)), "done")
                floor = planting.standing.bit_count()
                found = Solution(floor, moves)
                if floor >= enough:
                    break
        return found

    def _ways_to_last_cards(
        self, state: State, cards: tuple[int, ...], moves: Moves
    ) -> Iterator[tuple[State, Moves]]:
        """Every way to get as far as the last card, or as a card 5 just before it."""
        if not state.card:
            yield from self._ways_to_last_cards(state.flip(cards[0]), cards[1:], (*moves, f"card {cards[0]}"))
        elif not cards or (state.card.number, *cards) == (5, 6):
            yield state, moves
        else:
            ends: dict[Board, tuple[State, Moves]] = {}
            self._finish(state, moves, set(), ends)
            for end, line in ends.values():
                if not end.over:
                    yield from self._ways_to_last_cards(end, cards, line)

    def _finish(
        self, state: State, moves: Moves, seen: set[object], ends: dict[Board, tuple[State, Moves]]
    ) -> None:
        """Add to `ends` every map that can result from the card in hand."""
        key = state.board, state.thinning, sum(each.anchor for each in state.placed)
        if not state.card:
            ends.setdefault(state.board, (state, moves))
        elif key not in seen:
            seen.add(key)
            for each in iter_bits(state.removable()):
                self._finish(state.remove(each), (*moves, f"remove {hex_at(each)}"), seen, ends)
            if not state.thinning:
                self._finish(state.done(), (*moves, "done"), seen, ends)
            for placement in state.placements():
                self._finish(state.place(placement), (*moves, placement.move), seen, ends)
        self.sixes.spend(_STEPS_A_MOVE)


_STEPS_A_MOVE = 6  # a move by the real rules takes about as long as this many steps of `SixSearch`


def _problem_of(state: State) -> Problem:
    assert state.card
    board, supply = state.board, state.board.supply(0)
    fours = board.dice[0][4] if state.card.number == 5 else 0
    fives, sixes = board.dice[0][5:]
    return Problem(
        board.empty | fours, sixes, fives, neighbours(fours) & board.empty, supply, supply + fours.bit_count()
    )


def _roominess(problem: Problem) -> int:
    """Roomy problems are solved first, since their answers let the search skip others."""
    return problem.empty.bit_count() + problem.five_spots.bit_count()


def _covers(one: Problem, other: Problem) -> bool:
    """Whether every planting on the other problem is possible on this one too."""
    return (
        not (other.empty & ~one.empty or other.five_spots & ~one.five_spots)
        and (one.sixes, one.fives) == (other.sixes, other.fives)
        and one.most_new_fives >= other.most_new_fives
        and one.dice >= other.dice
    )
