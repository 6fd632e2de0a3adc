"""Compares a game with the expert's play: single turns, and whole waves or seasons.

In the printed game, a wave is the play up to a card 6 that comes while the player has a [5] on the map.
"""

from collections.abc import Sequence
from functools import lru_cache

from privet.core.engine import MoveEvaluation
from privet.core.rng import Rng
from privet.games.hexes.ai.levels import STYLES, choose, move, season_plan, style_of
from privet.games.hexes.ai.planner import moves as planner
from privet.games.hexes.ai.planner.plans import Plan, opening
from privet.games.hexes.rules.grid import Bitboard
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import dice
from privet.i18n.language import tr, trn

# The stretches of play that are evaluated. The ending is the play after the last wave.
WAVE, ENDING, SEASON = "wave", "ending", "season"
_EXPERT = STYLES["expert"]
_MAX_MOVES = 2000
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
    summary = tr("Put down {dice}.", dice=dice(count, die))
    experts, yours = _sixes(after, start), _sixes(states[end], start)
    if die == 6 and experts > yours:
        why = tr(
            "The expert's choice leaves {dice} on the map, where yours leaves {yours}.",
            dice=dice(experts, 6),
            yours=dice(yours, 6),
        )
        return MoveEvaluation(cursor, own, summary, why, better, experts - yours, played_moves=played)
    gain = sites(after, own).bit_count() - sites(states[end], own).bit_count()
    if die == 5 and gain >= _MIN_EXTRA_SITES:
        why = trn(
            "The expert's [5]s reach {n} more hex where a [6] could stand.",
            "The expert's [5]s reach {n} more hexes where a [6] could stand.",
            gain,
        )
        cost = gain / 2  # About half of the sites can hold a [6] at once.
        return MoveEvaluation(cursor, own, summary, why, better, cost, played_moves=played)
    return MoveEvaluation(cursor, own, summary, "", (), 0, played_moves=played)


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
        tr("Chose card {card}.", card=chosen.card.number),
        tr("You could not place a die on it yet. The expert chooses card {card} first.", card=better),
        (f"choose {better}",),
        round(plan.harvest),
        played_moves=(moves[cursor],),
    )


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


def judge_stretches(states: Sequence[State], moves: Sequence[str], cursor: int) -> list[MoveEvaluation]:
    """Evaluate the wave or the season that this move ends, if it ends one."""
    return _judge_season(states, cursor) if states[0].season else _judge_waves(states, moves, cursor)


def _judge_season(states: Sequence[State], cursor: int) -> list[MoveEvaluation]:
    """Let the expert play the same season from the same map. At a table that would take too long."""
    done, harvests = len(states[cursor].harvests), states[cursor + 1].harvests
    if len(harvests) == done or states[0].players > 1:
        return []
    start = next(at for at, state in enumerate(states) if len(state.harvests) == done and state.offer)
    state = states[start]
    while len(state.harvests) == done:
        state = state.play(choose(state, "expert"))
    experts, yours = state.harvests[-1][0], harvests[-1][0]
    text = tr(
        "From here the expert made {before}, and you made {after}.",
        before=dice(experts, 6),
        after=dice(yours, 6),
    )
    return [MoveEvaluation(start, 0, text, "", (), experts - yours, kind=SEASON)]


def _judge_waves(states: Sequence[State], moves: Sequence[str], cursor: int) -> list[MoveEvaluation]:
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
