"""Compares a game with the expert's play: each turn on cards 5 and 6, and each wave.

A wave is the play up to a card 6 that comes while the player has a [5] on the map.
"""

from collections.abc import Sequence
from functools import lru_cache

from privet.core.engine import MoveEvaluation
from privet.core.rng import Rng
from privet.games.hexes.ai.levels import STYLES, choose, move, style_of
from privet.games.hexes.ai.planner import moves as planner
from privet.games.hexes.ai.planner.plans import Plan, opening
from privet.games.hexes.rules.grid import Bitboard
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import dice
from privet.i18n.language import tr, trn

WAVE, ENDING = "wave", "ending"  # Kinds of evaluation. The ending is the play after the last wave.
_EXPERT = STYLES["expert"]
_MAX_MOVES = 2000  # moves
_MIN_EXTRA_SITES = 2  # Other [5]s are called better only if they reach this many more sites.


def judge(states: Sequence[State], moves: Sequence[str], cursor: int) -> MoveEvaluation | None:
    """Evaluate the turn that begins at this move, if it can place [5]s or [6]s."""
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
    summary = tr("Put down {dice}.", dice=dice(count, die))
    if die == 6 and (gain := after.scores[own] - states[end].scores[own]) > 0:
        why = tr(
            "The expert's choice leaves {dice} on the map, where yours leaves {yours}.",
            dice=dice(after.scores[own], 6),
            yours=dice(states[end].scores[own], 6),
        )
        return MoveEvaluation(cursor, own, summary, why, better, gain, played_moves=played)
    if (
        die == 5
        and (gain := sites(after, own).bit_count() - sites(states[end], own).bit_count()) >= _MIN_EXTRA_SITES
    ):
        why = trn(
            "The expert's [5]s reach {n} more hex where a [6] could stand.",
            "The expert's [5]s reach {n} more hexes where a [6] could stand.",
            gain,
        )
        cost = gain / 2  # About half of the sites can hold a [6] at once.
        return MoveEvaluation(cursor, own, summary, why, better, cost, played_moves=played)
    return MoveEvaluation(cursor, own, summary, "", (), 0, played_moves=played)


def sites(state: State, player: int) -> Bitboard:
    """Return the hexes where the player could place a single [6] that survives card 6."""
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
    """Return the index of the first move after each of the player's waves."""
    ends, had_five = [], False
    for cursor, state in enumerate(states):
        if state.card and state.card.number == 6:
            had_five |= bool(state.board.dice[player][5])
        elif had_five:
            ends.append(cursor)
            had_five = False
    return ends


def judge_waves(states: Sequence[State], moves: Sequence[str], cursor: int) -> list[MoveEvaluation]:
    """For each wave that this move ends, compare the expert's score from its start and from its end."""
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
        before, after = (expert_score(states[at], player, _flips(moves[at:])) for at in (start, end))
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
def expert_score(state: State, player: int, flips: tuple[str, ...]) -> int | None:
    """Return the player's score if the expert takes over, with the same flips and `normal` rivals.

    To save time, the expert follows a plan once it has one. Return None if the game does not end.
    """
    style = style_of("expert", state.players)
    coming, rng, plan = iter(flips), Rng("review"), None
    for _ in range(_MAX_MOVES):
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
    plan = plan or opening(state.rules, _EXPERT.work, _EXPERT.knows_openings)
    if plan.progress(state.board) is None and planner.worth_a_search(state):
        return planner.fresh_plan(state, _EXPERT)
    return plan
