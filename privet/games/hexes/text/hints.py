"""Hints: what the expert's move is for, and what a placement would do. "[n]" is a die that shows n."""

from privet.core.game import Names
from privet.games.hexes.ai import greedy, levels, wind_down
from privet.games.hexes.ai.planner.moves import can_plan
from privet.games.hexes.ai.season_search import Plan, SeasonSearch, Turn
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.grid import Bitboard, neighbours
from privet.games.hexes.rules.lookahead import Projection, outcome, project, safe_sixes
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.changes import describe_side_effect
from privet.games.hexes.text.narration import dice, hex_list
from privet.i18n.language import N_, tr, trn


def explain(view: State, move: str, names: Names) -> str:
    """Return the purpose that this move has in the expert's plan. Any other move is only described."""
    if move == "stop":
        return tr("No card can change the map any more.")
    if view.offer and not view.card:
        return _choice(view, read_move(move).number)
    if not view.card:
        return tr("The next card is drawn at random, so there is nothing to decide.")
    if view.thinning:
        return _removal(view, read_move(move).at.area)
    chosen = next((each for each in view.placements() if each.move == move), None)
    return _placement(view, chosen, names) if chosen else _done(view)


def foreseen(view: State, seen: Projection, names: Names) -> list[str]:
    """Return sentences that say what a placement would do, for a player who points at it."""
    assert view.card
    told = []
    if view.card.may.die != 6:
        told.append(_leads(seen) if seen.leads_to else tr("For now, this will not give you a [6]."))
    if seen.blocks and not view.rules.seasons:
        told.append(tr("It will use up {blocks}.", blocks=dice(seen.blocks, 0)))
    return told + _effects(view, seen, names)


def _leads(seen: Projection) -> str:
    sites = seen.leads_to.bit_count()
    return trn("This could make {n} place for a [6].", "This could make {n} places for a [6].", sites)


def _effects(view: State, seen: Projection, names: Names) -> list[str]:
    assert view.card
    rivals, old = view.board.rivals(view.turn), view.board.numbered(6)
    harmed = (
        (seen.kills & ~old, N_("A [6] here would not survive this card.")),
        (seen.kills & old & ~rivals, N_("This card would then remove {sixes} of yours.")),
        (seen.kills & old & rivals, N_("This card would then remove {sixes} from your rivals.")),
        (seen.crowds & ~rivals, N_("You will have {sixes} with too little room.")),
        (seen.crowds & rivals, N_("Your rivals will have {sixes} with too little room.")),
    )
    told = [tr(harm, sixes=dice(area.bit_count(), 6)) for area, harm in harmed if area]
    if seen.moves:
        moved, spots = (
            dice(len(seen.moves), view.card.may.die),
            hex_list(view.rules, sum(seen.moves.values())),
        )
        told.append(tr("This card would then move {dice} to {spots}.", dice=moved, spots=spots))
    return told + [describe_side_effect(each, names) for each in seen.side_effects]


def _placement(view: State, chosen: Placement, names: Names) -> str:
    assert view.card
    seen = project(view, chosen)
    effects = _effects(view, seen, names)
    if view.card.may.die == 6:
        if _own_sixes(view.place(chosen)) <= _own_sixes(view):
            return " ".join(effects) or tr("These [6]s may score.")
        return tr("This adds a [6] to your score.")
    if chosen.move != levels.choose(view, "expert"):
        return " ".join(foreseen(view, seen, names))
    if view.season:
        return _season_purpose(view, chosen)
    if can_plan(view) and wind_down.only_last_die_left(view):
        return tr("This last [1] ends the game before card 6 can come.")
    harmed = seen.kills | seen.crowds
    if harmed & view.board.dice[view.turn][6]:
        return " ".join([_printed_purpose(view, chosen, seen), *effects])
    return " ".join(effects) if harmed else _printed_purpose(view, chosen, seen)


def _printed_purpose(view: State, chosen: Placement, seen: Projection) -> str:
    style = levels.style_of("expert", view.players)
    if (turn := levels.printed_turn(view, style)) and turn.sixes:
        return tr("This is a step towards {sixes}.", sixes=dice(turn.sixes, 6))
    if can_plan(view) or (view.board.dice[view.turn][0] and not greedy.gains(view, style, chosen)):
        return tr("This uses up a block, so that the game ends sooner.")
    if seen.leads_to:
        return _leads(seen)
    if view.players > 1:
        return tr("This takes the space before a rival can.")
    return tr("This gives you another die to grow from.")


def _season_purpose(view: State, chosen: Placement) -> str:
    """Find the purpose by taking the placement out of the plan, and seeing which estimate falls most."""
    plan = levels.season_plan(view, "expert")
    planned_from = view if plan.turns[0].before == view.board else levels.start_of_turn(view)
    without = SeasonSearch(planned_from).without(plan, chosen)
    now, later, rivals = (
        plan.harvest - without.harvest,
        plan.later - without.later,
        without.rivals - plan.rivals,
    )
    if rivals > max(now, later):
        return tr("This helps to push out a rival.")
    user = _user(view, plan, chosen.dice)
    if now >= later:
        if not user or user.card.may.die != 6:
            return tr("This helps this season's harvest.")
        beside = user.card.may.reach(chosen.dice, sum(each.dice for each in user.placements))
        return tr("This makes a place for {sixes}.", sixes=dice(beside.bit_count(), 6))
    return tr("This is for later seasons.")


def _user(view: State, plan: Plan, placed: Bitboard) -> Turn | None:
    """Return the later turn of the plan that grows from these dice of its first turn, if there is one."""
    die = plan.turns[0].card.may.die
    for turn in plan.turns[1:]:
        may, sources = turn.card.may, placed & turn.before.dice[view.turn][die]
        planned = sum(each.dice for each in turn.placements)
        # A plan has no [5]s until card 5 is in hand, so any that are possible count.
        if may.source == die and may.reach(sources, turn.before.empty if turn.card.number == 5 else planned):
            return turn
    return None


def _choice(view: State, number: int) -> str:
    if len(view.offer) == 1:
        return tr("Card {card} is next.", card=number)
    plan = levels.season_plan(view, "expert")
    first, *later = plan.turns
    may, order = first.card.may, [turn.card.number for turn in plan.turns]
    if number == first.card.number:
        if number - 1 in view.offer and plan.turns[-1].after.dice[view.turn][may.source or 1]:
            feeder = later[order.index(number - 1) - 1]
            if feeder.placements and feeder.card.may.die == may.source:
                return tr(
                    "Play card {card} first, so that it does not use up your new [{die}]s.",
                    card=number,
                    die=may.source,
                )
        user = _user(view, plan, sum(each.dice for each in first.placements))
        if user or (number == 5 and plan.harvest and view.choose(5).placements()):
            following = user.card.number if user else 6
            return tr("This gives you [{die}]s before card {card} needs them.", die=may.die, card=following)
    saved = max((card for card in view.offer if card != number), key=order.index)
    return tr("This saves card {card} for later.", card=saved)


def _done(view: State) -> str:
    assert view.card
    options = view.placements()
    if not options:
        return tr("Nothing more can be placed on this card.")
    if view.card.may.die == 6 and all(_own_sixes(view.place(each)) <= _own_sixes(view) for each in options):
        return tr("Placing a [6] now would not raise your score.")
    if not view.season:
        turn = levels.printed_turn(view, levels.style_of("expert", view.players))
        if not turn and wind_down.only_last_die_left(view):
            return tr("Wait until card 2 is sure to come before card 6, and place the last [1] then.")
        if turn and turn.next_card and not view.placed:
            return tr("Wait for card {card}, which the next step needs.", card=turn.next_card)
        if view.card.may.die == 6:
            return tr("Keep the empty hexes for later [6]s and for blocks.")
    return tr("Placing more dice would not help you now.")


def _own_sixes(view: State) -> int:
    return outcome(view).dice[view.turn][6].bit_count()


def _removal(view: State, removed: Bitboard) -> str:
    assert view.card and view.card.thinning
    rules, own, number = view.rules, view.board.dice[view.turn], view.card.thinning.die
    board, die = view.board.without(removed), f"[{number}]"
    if saved := safe_sixes(rules, board) & ~safe_sixes(rules, view.board) & own[6]:
        sixes = dice(saved.bit_count(), 6)
        return tr("Removing this {die} gives {sixes} of yours enough room.", die=die, sixes=sixes)
    if kept := neighbours(removed) & own[number] & ~view.card.thinning.crowded(board, view.turn):
        return tr("Removing this {die} lets you keep {spots}.", die=die, spots=hex_list(rules, kept))
    return tr("This {die} touches another, so one of them must go.", die=die)
