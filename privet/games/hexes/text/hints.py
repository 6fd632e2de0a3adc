"""Why a move is worth making, and what it would come to. "[n]" is a die that shows n.

A reason gives only facts about the move, found by playing it, so it is true whoever chose the move.
"""

from privet.core.game import Names
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.grid import neighbours
from privet.games.hexes.rules.lookahead import Projection, outcome, project, safe_sixes
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.changes import describe_side_effect
from privet.games.hexes.text.narration import dice, hex_list
from privet.i18n.language import N_, tr, trn


def explain(view: State, move: str, names: Names) -> str:
    if not view.card:
        if move == "stop":
            return tr("No card can change the map any more.")
        return tr("Chance picks the next card, so there is nothing to decide.")
    if view.thinning:
        return _removal(view, move)
    chosen = next((each for each in view.placements() if each.move == move), None)
    return _placement(view, chosen, names) if chosen else _done(view)


def foreseen(view: State, seen: Projection, names: Names) -> list[str]:
    """What a placement would come to, for a player who points at it."""
    assert view.card
    told = []
    if view.card.may.die != 6:
        told.append(_leads(seen) if seen.leads_to else tr("This leads to no [6] as things stand."))
    if seen.blocks:
        told.append(tr("It will cost {blocks}.", blocks=dice(seen.blocks, 0)))
    return told + _effects(view, seen, names)


def _leads(seen: Projection) -> str:
    sites = seen.leads_to.bit_count()
    return trn("This could lead to a [6] on {n} hex.", "This could lead to a [6] on {n} hexes.", sites)


def _effects(view: State, seen: Projection, names: Names) -> list[str]:
    assert view.card
    rivals, old = view.board.rivals(view.turn), view.board.numbered(6)
    harmed = (
        (seen.kills & ~old, N_("A [6] here would not survive this card.")),
        (seen.kills & old & ~rivals, N_("This card would then take {sixes} of yours.")),
        (seen.kills & old & rivals, N_("This card would then take {sixes} from your rivals.")),
        (seen.crowds & ~rivals, N_("It leaves {sixes} of yours too crowded for card 6.")),
        (seen.crowds & rivals, N_("It leaves {sixes} of your rivals too crowded for card 6.")),
    )
    told = [tr(harm, sixes=dice(area.bit_count(), 6)) for area, harm in harmed if area]
    if seen.moves:
        moved, spots = (
            dice(len(seen.moves), view.card.may.die),
            hex_list(view.rules, sum(seen.moves.values())),
        )
        told.append(tr("This card would then move {dice} to {spots}.", dice=moved, spots=spots))
    return told + [describe_side_effect(each, names) for each in seen.upsets]


def _placement(view: State, chosen: Placement, names: Names) -> str:
    assert view.card
    seen, placed, reason = project(view, chosen), view.place(chosen), []
    if view.card.may.die == 6:
        room = (neighbours(chosen.dice) & placed.board.empty).bit_count()
        if chosen.dice.bit_count() == 1:
            reason.append(
                trn("This [6] has {n} empty neighbour.", "This [6] has {n} empty neighbours.", room)
            )
        if not (seen.kills & chosen.dice or placed.done().thinning):
            reason.append(tr("It survives this card."))
    elif seen.leads_to:
        reason.append(_leads(seen))
    elif seen.blocks:
        reason.append(
            tr("This will use up {blocks}, which brings the end nearer.", blocks=dice(seen.blocks, 0))
        )
        if view.scores[view.turn] and not seen.crowds | seen.kills:
            reason.append(tr("It crowds no [6]."))
    else:
        reason.append(tr("This leads to no [6] yet, but gives you another die to build from."))
    return " ".join(reason + _effects(view, seen, names)) or tr("These [6]s may score.")


def _done(view: State) -> str:
    assert view.card
    options, number = view.placements(), view.card.may.die
    if not options:
        return tr("Nothing more can be placed on this card.")
    die, own = f"[{number}]", view.board.dice[view.turn][6]
    subject = {"die": tr("Another {die}", die=die) if view.placed else tr("A {die}", die=die)}
    if number == 6:
        now = _own_sixes(view)
        if all(_own_sixes(view.place(each)) <= now for each in options):
            return tr("{die} would not raise your score, wherever it went.", **subject)
        return tr("{die} could stand now, but it takes room that later [6]s or blocks could use.", **subject)
    prospects = []
    for each in options:
        prospects.append(seen := project(view, each))
        if seen.leads_to and not (seen.kills | seen.crowds) & own:
            return tr("{die} is possible, but passing keeps the room free.", **subject)
    if all((seen.kills | seen.crowds) & own for seen in prospects):
        return tr("{die}, wherever it went, would cost or crowd a [6] of yours.", **subject)
    if any(seen.leads_to for seen in prospects):
        return tr("{die} could lead to a [6] only by costing or crowding one of yours.", **subject)
    return tr("{die} would lead to no [6] as things stand.", **subject)


def _own_sixes(view: State) -> int:
    return outcome(view).dice[view.turn][6].bit_count()


def _removal(view: State, move: str) -> str:
    assert view.card and view.card.thinning
    rules, own, thin = view.rules, view.board.dice[view.turn][6], view.card.thinning
    board, die = view.board.without(read_move(move).at.area), f"[{thin.die}]"
    if saved := safe_sixes(rules, board) & ~safe_sixes(rules, view.board) & own:
        sixes = dice(saved.bit_count(), 6)
        return tr("Removing this {die} gives {sixes} of yours room to survive card 6.", die=die, sixes=sixes)
    if touching := thin.crowded(board, view.turn):
        left = dice(touching.bit_count(), thin.die)
        return tr("This {die} touches another. Without it, {dice} still touch.", die=die, dice=left)
    return tr("Without this {die}, no two of yours touch.", die=die)
