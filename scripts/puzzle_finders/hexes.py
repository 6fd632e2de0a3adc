"""Finding puzzles in solo games. The named cards are any that are still in the deck."""

from collections.abc import Iterator
from contextlib import suppress

from privet.core.match import Match
from privet.games.hexes.ai.levels import choose
from privet.games.hexes.puzzles.last_cards import TooHard
from privet.games.hexes.puzzles.par import Par, Solution
from privet.games.hexes.rules.grid import neighbours
from privet.games.hexes.rules.state import State
from puzzle_finders import Find, Source

MOST_WORK = 60_000  # search steps; this keeps hints instant, and the tests that prove every puzzle quick
PLANTED = range(2, 11)  # how many new [6]s a solution may have; more would be tedious
FIRST_CHAPTER = 6  # the highest par in the first chapter
CARDS = {"bloom": (6,), "room": (6,), "old": (6,), "buds": (5, 6), "flanks": (4, 5, 6), "wave": (3, 4, 5, 6)}
# The chapter of each weekday's daily puzzle, from Monday.
WEEK = ("room", "old", "buds", "buds", "flanks", "flanks", "wave")


def source(seed: int) -> Source:
    return Source((("normal", "easy")[seed // 2 % 2],), {"radius": 4 + seed % 2})


def find(match: Match[State], chapter: str) -> Iterator[Find]:
    cards, seen = CARDS[chapter], set()
    for cursor, state in enumerate(match.states):
        ready = not state.card and set(cards) <= set(state.deck) and state.board.dice[0][cards[0] - 1]
        if ready and not state.over and state.board not in seen:
            seen.add(state.board)
            with suppress(TooHard):
                yield from _prove(state, cursor, chapter)


def _prove(state: State, cursor: int, chapter: str) -> Iterator[Find]:
    cards, search = CARDS[chapter], Par(MOST_WORK)
    best = search.best(state, cards, state.scores[0])
    if best and _planted(best) in PLANTED and _teaches(state, chapter, best):
        grade = len(best.moves), MOST_WORK - search.sixes.work_left
        yield Find(cursor, {"cards": list(cards), "par": best.sixes}, best.moves, grade)


def _teaches(state: State, chapter: str, best: Solution) -> bool:
    """Whether the position needs this chapter's idea."""
    cards, spots = CARDS[chapter], neighbours(state.board.dice[0][5]) & state.board.empty
    if chapter == "bloom":
        return not state.scores[0] and best.sixes <= FIRST_CHAPTER and best.sixes < spots.bit_count()
    if _normal_score(state, cards) == best.sixes:
        return False
    if len(cards) == 1:
        return (chapter == "old") == bool(neighbours(spots) & state.board.dice[0][6])
    # The first card must matter: par cannot be reached by passing on it.
    return not Par(MOST_WORK).best(state.flip(cards[0]).done(), cards[1:], best.sixes - 1)


def _planted(line: Solution) -> int:
    return len(line.moves) - line.moves.index("card 6") - 2


def _normal_score(state: State, cards: tuple[int, ...]) -> int:
    for card in cards:
        state = state.flip(card)
        while state.card:
            state = state.play(choose(state, "normal"))
    return state.scores[0]
