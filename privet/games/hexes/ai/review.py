"""Compares a game with the expert's play: single turns, and whole seasons."""

from collections.abc import Sequence

from privet.core.engine import MoveEvaluation
from privet.games.hexes.ai.levels import choose, season_plan
from privet.games.hexes.rules.grid import Bitboard
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import dice
from privet.i18n.language import tr, trn

_MIN_EXTRA_SITES = 2  # Other [5]s are called better only if they reach this many more sites.


def judge(states: Sequence[State], moves: Sequence[str], cursor: int) -> MoveEvaluation | None:
    """Evaluate the turn that begins at this move, if it places [5]s or [6]s or chooses a card."""
    start = states[cursor]
    if not start.card and len(start.offer) > 1:
        return _judge_choice(states, moves, cursor)
    if not start.card or start.card.may.die < 5 or start.placed or not start.placements():
        return None
    later = range(cursor + 1, len(moves) + 1)
    end = next((at for at in later if not states[at].placed and not states[at].thinning), None)
    if end is None:
        return None
    own, die, played = start.turn, start.card.may.die, tuple(moves[cursor:end])
    better, after = _experts_turn(start)
    count = sum(each.dice.bit_count() for each in states[cursor + played.index("done")].placed)
    summary = tr("You placed {dice}.", dice=dice(count, die))
    experts, yours = _sixes(after, start), _sixes(states[end], start)
    if die == 6 and experts > yours:
        why = _compared(experts, yours)
        return MoveEvaluation(cursor, own, summary, why, better, experts - yours, played_moves=played)
    gain = sites(after, own).bit_count() - sites(states[end], own).bit_count()
    if die == 5 and gain >= _MIN_EXTRA_SITES:
        why = trn(
            "The expert's [5]s make {n} more place for a [6].",
            "The expert's [5]s make {n} more places for a [6].",
            gain,
        )
        cost = gain / 2  # About half of the sites can hold a [6] at once.
        return MoveEvaluation(cursor, own, summary, why, better, cost, played_moves=played)
    return MoveEvaluation(cursor, own, summary, "", (), 0, played_moves=played)


def _compared(experts: int, yours: int) -> str:
    return tr(
        "The expert gets {dice} here, and you got {yours}.", dice=dice(experts, 6), yours=dice(yours, 6)
    )


def _sixes(after: State, start: State) -> int:
    """Count the [6]s that a turn leaves its player, including any that were harvested straight away."""
    harvested = after.harvests[len(start.harvests) :]
    return after.board.dice[start.turn][6].bit_count() + sum(each[start.turn] for each in harvested)


def _judge_choice(states: Sequence[State], moves: Sequence[str], cursor: int) -> MoveEvaluation | None:
    """Find a card that was chosen before there was anything to grow from, in a season with no harvest."""
    start, chosen = states[cursor : cursor + 2]
    harvests = states[-1].harvests[len(start.harvests) :]
    if not chosen.card or chosen.card.number < 3 or chosen.placements():
        return None
    if not harvests or harvests[0][start.turn]:
        return None
    plan = season_plan(start, "expert")
    better = plan.turns[0].card.number
    if better == chosen.card.number or plan.harvest < 1:
        return None
    return MoveEvaluation(
        cursor,
        start.turn,
        tr("You chose card {card}.", card=chosen.card.number),
        tr("You could not place any dice with it yet. The expert chooses card {card} first.", card=better),
        (f"choose {better}",),
        round(plan.harvest),
        played_moves=(moves[cursor],),
    )


def sites(state: State, player: int) -> Bitboard:
    """Return the hexes where the player could place a single [6] that survives card 6."""
    board, card = state.board, state.rules.card(6)
    reached = card.may.reach(board.dice[player][5], board.empty) if card.may.source == 5 else 0
    return card.survivors(reached, board.empty, board.blocks)


def _experts_turn(state: State) -> tuple[tuple[str, ...], State]:
    moves: list[str] = []
    while not moves or state.placed or state.thinning:
        moves.append(choose(state, "expert"))
        state = state.play(moves[-1])
    return tuple(moves), state


def judge_season(states: Sequence[State], moves: Sequence[str], cursor: int) -> list[MoveEvaluation]:
    """If this move ends a season, let the expert play it too. With rivals that would take too long."""
    done, harvests = len(states[cursor].harvests), states[cursor + 1].harvests
    if len(harvests) == done or states[0].players > 1:
        return []
    start = next(at for at, state in enumerate(states) if len(state.harvests) == done and state.offer)
    state = states[start]
    while len(state.harvests) == done:
        state = state.play(choose(state, "expert"))
    experts, yours = state.harvests[-1][0], harvests[-1][0]
    text = _compared(experts, yours)
    return [MoveEvaluation(start, 0, text, "", (), experts - yours, kind="season")]
