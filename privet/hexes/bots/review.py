"""What a turn cost, against the turn that a strong player would have made."""

from collections.abc import Sequence
from statistics import fmean, stdev

from privet.core.advice import Judgement
from privet.core.chance import Chance
from privet.core.words import listed
from privet.hexes.bots.levels import choose
from privet.hexes.bots.outlook import Outlook
from privet.hexes.bots.styles import STYLES
from privet.hexes.bots.turns import place, removal, take_turn
from privet.hexes.grid import Area, hex_at, hexes
from privet.hexes.rules import State
from privet.hexes.text.words import dice

_STRONG = STYLES["expert"]
_MEASURE = STYLES["normal"]._replace(rival=1)  # its modest weights stay close to real [6]s
_TRIALS = 5
_TURNS = 10  # played on in each trial
_NOTABLE = 0.5
_NAMED = 3


def judge(states: Sequence[State], moves: Sequence[str], cursor: int) -> Judgement | None:
    start = states[cursor]
    if not start.card or start.placed or start.thinning:
        return None
    later = range(cursor + 1, len(moves) + 1)
    end = next((at for at in later if not states[at].placed and not states[at].thinning), None)
    if end is None or (end == cursor + 1 and not start.placements()):
        return None
    played = moves[cursor:end]
    better, after = _strong_turn(start)
    cost = _cost(start, after, states[end])
    # The expert sees farther than these trials do, so whatever it would have played is no slip.
    if not cost or all(choose(states[at], "expert") == moves[at] for at in range(cursor, end)):
        return Judgement(cursor, start.turn, _told(start, played), "", (), 0.0)
    return Judgement(cursor, start.turn, _told(start, played), _told(start, better, played), better, cost)


def _strong_turn(start: State) -> tuple[tuple[str, ...], State]:
    state = place(start, _STRONG)
    moves = [*(each.move for each in state.placed), "done"]
    state = state.done()
    while state.thinning:
        moves.append(f"remove {hex_at(removal(state, _STRONG))}")
        state = state.play(moves[-1])
    return tuple(moves), state


def _cost(start: State, better: State, played: State) -> float:
    """How much more the better turn is worth a few cards on, if that stands clear of the luck of the deck."""
    outlook = Outlook(start, _MEASURE)

    def worth(state: State) -> float:
        if not state.over:
            return outlook.worth(state.board)
        own = state.scores[start.turn]
        return own - (sum(state.scores) - own) / max(state.players - 1, 1)

    if worth(better) - worth(played) < _NOTABLE:
        return 0.0
    gains = [worth(_play_on(better, trial)) - worth(_play_on(played, trial)) for trial in range(_TRIALS)]
    mean = fmean(gains)
    return mean if mean - 2 * stdev(gains) / _TRIALS**0.5 >= _NOTABLE else 0.0


def _play_on(state: State, trial: int) -> State:
    chance = Chance("review", trial)  # both turns meet the same flips
    for _ in range(_TURNS):
        if not state.over:
            state = take_turn(state if state.card else state.flip(chance.pick(state.deck)), _STRONG)
    return state


def _spots(start: State, moves: Sequence[str]) -> Area:
    for move in moves[: moves.index("done")]:
        start = start.play(move)
    return sum(each.dice for each in start.placed)


def _told(start: State, moves: Sequence[str], instead_of: Sequence[str] = ()) -> str:
    """A turn as it was played, or as it might have been. Only a few hexes are ever named."""
    assert start.card
    spots = _spots(start, moves)
    told = f"put {dice(spots.bit_count(), start.card.may.die)}"
    others = _spots(start, instead_of) if instead_of else spots
    if not spots:
        told = f"{'place' if instead_of else 'placed'} nothing on card {start.card.number}"
    elif spots.bit_count() <= _NAMED:
        told += f" on {listed(hexes(spots))}"
    elif 0 < (others & ~spots).bit_count() <= _NAMED:
        told += f", leaving out {listed(hexes(others & ~spots))}"
    elif 0 < (spots & ~others).bit_count() <= _NAMED:
        told += f", adding {listed(hexes(spots & ~others))}"
    removed = [move.split()[1] for move in moves if move.startswith("remove")]
    if 0 < len(removed) <= _NAMED:
        told += f", then {'remove' if instead_of else 'removed'} {listed(removed)}"
    return told
