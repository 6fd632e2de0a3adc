"""The puzzle goal "win in n": the rival's replies, the help, and the reason why an attempt failed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from privet.core.game import Names
from privet.core.puzzle import Verdict
from privet.games.cubes.ai.forced_win import Solver, outcomes
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import Face
from privet.games.cubes.rules.position import Position, target
from privet.games.cubes.rules.state import State, View
from privet.games.cubes.text.names import face_name
from privet.i18n.formatting import listed
from privet.i18n.language import tr, trn


@dataclass(frozen=True)
class WinIn:
    turns: int

    @property
    def title(self) -> str:
        return tr("Win in {turns}", turns=self.turns)

    def task(self, line: Sequence[State]) -> str:
        left = self._turns_left(line[0], line[-1])
        rows = trn("You need {n} complete row.", "You need {n} complete rows.", line[0].rules.colours_to_win)
        picks = trn("Find a sure way to win in {n} move.", "Find a sure way to win in {n} moves.", left)
        return " ".join([rows, picks, tr("Do not count on hidden faces.")])

    def reply(self, line: Sequence[State]) -> str | None:
        start, state = line[0], line[-1]
        if state.over or state.turn == start.turn:
            return None
        if state.held:
            rows = state.rows[state.turn]
            return max(state.legal(), key=lambda move: rows[target(move)])
        # After a miss, the rival replies as if no hidden face had fitted, because luck does not count.
        seen = self._first_miss(line) or state.view(start.turn)
        return _defence(seen, self._turns_left(start, state))

    def best(self, line: Sequence[State]) -> str | None:
        if self._first_miss(line):
            return None
        view = line[-1].view()
        win = Solver(view).soonest(view, self._turns_left(line[0], view))
        return win.moves[0] if win else None

    def outcome(self, line: Sequence[State], names: Names) -> Verdict | None:
        start, state = line[0], line[-1]
        missed = self._first_miss(line)
        if not missed:
            return Verdict(True, tr("You won!")) if state.over else None
        if state.over and start.turn in state.winners:
            return Verdict(False, tr("A hidden face won it for you. Can you win without luck?"), lucky=True)
        if state.held and state.turn == start.turn:
            return None  # a hidden face may win, once its row is chosen
        left = self._turns_left(start, missed)
        if left and not state.over and state.turns <= missed.turns:
            return None  # wait for the rival's reply, which shows why the move fails
        return Verdict(False, _failure_reason(missed, state, left, names[1 - start.turn]))

    def _turns_left(self, start: Position, now: Position) -> int:
        """Return how many turns the solver still has."""
        return self.turns - (now.turns - start.turns + 1) // 2

    def _first_miss(self, line: Sequence[State]) -> View | None:
        """Find the first move that gave up the forced win, and return how that turn looked set to end."""
        me = line[0].turn
        for before, after in pairwise(line):
            if before.turn == me and (
                ends := _ends_if_mistake(
                    before, move_between(before, after), self._turns_left(line[0], before)
                )
            ):
                return next((end for end in ends if end.rows[me] == line[-1].rows[me]), ends[0])
        return None


@lru_cache(maxsize=8)
def _ends_if_mistake(state: State, move: str, turns: int) -> list[View]:
    """Return the move's outcomes by the visible faces, or none if one of them still forces a win in time."""
    view = state.view()
    ends, solver = outcomes(view, move), Solver(view)
    return [] if any(solver.wins_after_turn(end, turns - 1) for end in ends) else ends


def move_between(before: State, after: State) -> str:
    assert after.last
    if before.held:
        return before.legal()[before.held.fits.index(after.last.row)]
    return f"take {stack.COLUMN_NAMES[after.last.column]}"


def _after(view: View, move: str) -> View:
    """Return the view after the rival's pick. Their rows are ignored: they are too far from winning."""
    return replace(
        view, heights=stack.without_top(view.heights, target(move)), turns=view.turns + 1, last=None
    )


def _useful_face(view: View, column: int, turns: int) -> Face | None:
    """Return a face of this top cube that the player who just moved could use within `turns`, if any."""
    return next(
        (face for face in view.top(column) if face and view.can_use(face, 1 - view.turn, turns)), None
    )


def _defence(view: View, turns: int) -> str:
    """Return the reply that delays the win longest, then leaves the fewest ways, then takes a useful cube."""

    def resistance(move: str) -> tuple[int, int, bool]:
        after = _after(view, move)
        win = Solver(after).soonest(after, turns)
        longest, ways = (win.turns, len(win.moves)) if win else (99, 0)
        return longest, -ways, bool(_useful_face(view, target(move), turns))

    return max(view.legal(), key=resistance)


def _failure_reason(missed: View, state: State, left: int, rival: str) -> str:
    solver = 1 - missed.turn
    if missed.last and any(
        missed.would_win(colour, solver) for colour in {*missed.last.fits} - {missed.last.row}
    ):
        return tr("That cube would have won on another row.")
    if not left or state.over:
        return tr("That was your last move, and the cube showed no face that wins.")
    assert state.last
    cube = stack.COLUMN_NAMES[state.last.column]
    if face := _useful_face(missed, state.last.column, left):
        reply = tr("{name} took {cube}: {face}.", name=rival, cube=cube, face=face_name(face))
    else:
        reply = tr("{name} took {cube}.", name=rival, cube=cube)
    if left == 1 and missed.to_go(solver) == 1:
        faces = listed(
            (face_name(face) for face in missed.needs(solver) if missed.would_win(face.colour, solver)), "or"
        )
        lost = tr("You need the {face}. The ones that you saw cannot be taken.", face=faces)
    else:
        lost = tr("Now you cannot be sure to win in time.")
    luck = [tr("A hidden face fitted, but luck does not count.")] * (
        state.rows[solver] != missed.rows[solver]
    )
    return " ".join([*luck, reply, lost])
