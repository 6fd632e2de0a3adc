"""A game set beside the expert's play: turn by turn on cards 5 and 6, and wave by wave."""

from collections.abc import Sequence
from functools import lru_cache

from privet.core.engine import MoveEvaluation
from privet.core.rng import Rng
from privet.games.hexes.ai.levels import choose, move
from privet.games.hexes.ai.planner import moves as planner
from privet.games.hexes.ai.planner.openings import opening
from privet.games.hexes.ai.planner.plans import Plan
from privet.games.hexes.ai.styles import STYLES, style_of
from privet.games.hexes.rules.grid import Bitboard
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import dice
from privet.i18n.language import tr, trn

WAVE, ENDING = "wave", "ending"  # kinds of judgement; the ending is whatever follows the last wave
_EXPERT = STYLES["expert"]
_LONGEST_TRIAL = 2000  # moves
_NOTABLE = 2  # hexes for [6]s that better [5]s would reach


def judge(states: Sequence[State], moves: Sequence[str], cursor: int) -> MoveEvaluation | None:
    """The turn that begins here, if it is one that puts down [5]s or [6]s."""
    start = states[cursor]
    if not start.card or start.card.may.die < 5 or start.placed or not start.placements():
        return None
    later = range(cursor + 1, len(moves) + 1)
    end = next((at for at in later if not states[at].placed and not states[at].thinning), None)
    if end is None:
        return None
    own, die, played = start.turn, start.card.may.die, tuple(moves[cursor:end])
    better, after = _experts_turn(start)
    count = sum(each.dice.bit_count() for each in states[cursor + played.index("done")].placed)
    told = tr("Put down {dice}.", dice=dice(count, die))
    if die == 6 and (gain := after.scores[own] - states[end].scores[own]) > 0:
        why = tr(
            "The expert's choice leaves {dice} on the map, where yours leaves {yours}.",
            dice=dice(after.scores[own], 6),
            yours=dice(states[end].scores[own], 6),
        )
        return MoveEvaluation(cursor, own, told, why, better, gain, played_moves=played)
    if die == 5 and (gain := sites(after, own).bit_count() - sites(states[end], own).bit_count()) >= _NOTABLE:
        why = trn(
            "The expert's [5]s reach {n} more hex where a [6] could stand.",
            "The expert's [5]s reach {n} more hexes where a [6] could stand.",
            gain,
        )
        cost = gain / 2  # about half can bloom
        return MoveEvaluation(cursor, own, told, why, better, cost, played_moves=played)
    return MoveEvaluation(cursor, own, told, "", (), 0, played_moves=played)


def sites(state: State, player: int) -> Bitboard:
    """Where card 6 would let the player plant a [6] that, taken alone, is safe."""
    board, card = state.board, state.rules.card(6)
    reached = card.may.reach(board.dice[player][5], board.empty) if card.may.source == 5 else 0
    return card.spares(reached, board.empty, board.blocks)


def _experts_turn(state: State) -> tuple[tuple[str, ...], State]:
    moves: list[str] = []
    while not moves or state.placed or state.thinning:
        moves.append(choose(state, "expert"))
        state = state.play(moves[-1])
    return tuple(moves), state


def wave_ends(states: Sequence[State], player: int) -> list[int]:
    """The cursor after each card 6 that found a [5] of the player's on the map."""
    ends, budding = [], False
    for cursor, state in enumerate(states):
        if state.card and state.card.number == 6:
            budding |= bool(state.board.dice[player][5])
        elif budding:
            ends.append(cursor)
            budding = False
    return ends


def judge_waves(states: Sequence[State], moves: Sequence[str], cursor: int) -> list[MoveEvaluation]:
    """For each player whose wave this move ends, how much less the expert makes after it than before."""
    end, found = cursor + 1, []
    card = states[cursor].card
    if end < len(moves) and (not card or card.number != 6 or states[end].card):
        return []
    for player in range(states[0].players):
        ends = wave_ends(states[: end + 1], player)
        kind = WAVE if end in ends else ENDING
        if kind == ENDING and end < len(moves):
            continue
        start = max((at for at in ends if at < end), default=0)
        before, after = (expert_makes(states[at], player, _flips(moves[at:])) for at in (start, end))
        if before is not None and after is not None:
            text = tr(
                "The expert made {before} from the start of this wave, and {after} from its end.",
                before=dice(before, 6),
                after=dice(after, 6),
            )
            if states[end].over:
                text = tr(
                    "From here the expert made {before}, and you made {after}.",
                    before=dice(before, 6),
                    after=dice(after, 6),
                )
            found.append(MoveEvaluation(start, player, text, "", (), before - after, kind=kind))
    return found


def _flips(moves: Sequence[str]) -> tuple[str, ...]:
    return tuple(each for each in moves if each.startswith("card"))


@lru_cache(maxsize=16)
def expert_makes(state: State, player: int, flips: tuple[str, ...]) -> int | None:
    """The player's score if the expert takes over, against `normal` rivals and with the game's own flips.

    To save time it keeps to a plan once it has one. None if the game does not end.
    """
    style = style_of("expert", state.players)
    coming, rng, plan = iter(flips), Rng("review"), None
    for _ in range(_LONGEST_TRIAL):
        if state.over or (not state.card and state.stuck):
            return state.scores[player]
        if not state.card:
            plan = _plan(state, plan)
            state = state.play(next(coming, None) or f"card {rng.pick(state.deck)}")
        else:
            state = state.play(move(state, style, plan) if state.turn == player else choose(state, "normal"))
    return None


def _plan(state: State, plan: Plan | None) -> Plan | None:
    if not planner.can_plan(state):
        return None
    plan = plan or opening(state.rules, _EXPERT)
    if plan.progress(state.board) is None and planner.worth_a_search(state):
        return planner.fresh_plan(state, _EXPERT)
    return plan
