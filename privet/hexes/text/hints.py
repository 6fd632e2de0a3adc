"""Why a move is worth making, and what it would come to. "[n]" is a die that shows n.

A reason gives only facts about the move, found by playing it, so it is true whoever chose the move.
"""

from privet.core.game import Names
from privet.core.words import counted
from privet.hexes.grid import beside
from privet.hexes.notation import read_move
from privet.hexes.placing import Placement
from privet.hexes.planning import Prospect, prospect, safe_sixes, sixes_left
from privet.hexes.rules import State
from privet.hexes.text.words import dice


def explain(view: State, move: str, _: Names) -> str:
    if not view.card:
        if move == "stop":
            return "No card can change the map any more."
        return "Chance picks the next card, so there is nothing to decide."
    if view.thinning:
        return _removal(view, move)
    chosen = next((each for each in view.placements() if each.move == move), None)
    return _placement(view, chosen) if chosen else _done(view)


def foreseen(view: State, seen: Prospect) -> list[str]:
    """What a placement would come to, for a player who points at it."""
    assert view.card
    told = []
    if view.card.may.die != 6:
        sites = counted(seen.leads_to.bit_count(), "hex", "hexes")
        told.append(
            f"It could lead to a [6] on {sites}." if seen.leads_to else "It leads to no [6] as things stand."
        )
    if seen.blocks:
        told.append(f"It will cost {dice(seen.blocks, 0)}.")
    return told + harms(view, seen)


def harms(view: State, seen: Prospect) -> list[str]:
    rivals, old = view.board.rivals(view.turn), view.board.numbered(6)
    harmed = (
        (seen.kills & ~old, "A [6] here would not survive this card."),
        (seen.kills & old & ~rivals, "This card would then take {sixes} of yours."),
        (seen.kills & old & rivals, "This card would then take {sixes} from your rivals."),
        (seen.crowds & ~rivals, "It leaves {sixes} of yours too crowded for card 6."),
        (seen.crowds & rivals, "It leaves {sixes} of your rivals too crowded for card 6."),
    )
    return [told.format(sixes=dice(area.bit_count(), 6)) for area, told in harmed if area]


def _placement(view: State, chosen: Placement) -> str:
    assert view.card
    seen, placed = prospect(view, chosen), view.place(chosen)
    if view.card.may.die == 6 and not seen.kills & chosen.dice:
        room = counted((beside(chosen.dice) & placed.board.empty).bit_count(), "empty neighbour")
        reason = [f"This [6] has {room}."]
        reason += ["It survives this card."] * (not placed.done().thinning and not seen.kills)
    elif seen.leads_to:
        reason = [f"This could lead to a [6] on {counted(seen.leads_to.bit_count(), 'hex', 'hexes')}."]
    elif seen.blocks:
        reason = [f"This will use up {dice(seen.blocks, 0)}, which brings the end nearer."]
        reason += ["It crowds no [6]."] * (bool(view.scores[view.turn]) and not seen.crowds | seen.kills)
    elif view.card.may.die == 6:
        reason = []
    else:
        reason = ["This leads to no [6] yet, but gives you another die to build from."]
    return " ".join(reason + harms(view, seen))


def _done(view: State) -> str:
    assert view.card
    die, options = view.card.may.die, view.placements()
    if not options:
        return "Nothing more can be placed on this card."
    subject = f"Another [{die}]" if view.placed else f"A [{die}]"
    if die == 6:
        if all(_own_sixes(view.place(each)) <= _own_sixes(view) for each in options):
            return f"{subject} would not raise your score, wherever it went."
        return f"{subject} would score now, but it takes room that later [6]s or blocks could use."
    own, prospects = view.board.dice[view.turn][6], []
    for each in options:
        prospects.append(seen := prospect(view, each))
        if seen.leads_to and not (seen.kills | seen.crowds) & own:
            left = counted(view.blocks_left, "block")
            return f"{subject} is possible, but passing keeps the room free, with {left} left."
    if all((seen.kills | seen.crowds) & own for seen in prospects):
        return f"{subject}, wherever it went, would cost or crowd a [6] of yours."
    if any(seen.leads_to for seen in prospects):
        return f"{subject} could lead to a [6] only by costing or crowding one of yours."
    return f"{subject} would lead to no [6] as things stand."


def _own_sixes(view: State) -> int:
    return (sixes_left(view) & view.board.dice[view.turn][6]).bit_count()


def _removal(view: State, move: str) -> str:
    assert view.card and view.card.thinning
    rules, own, die = view.rules, view.board.dice[view.turn][6], view.card.thinning.die
    board = view.board.without(read_move(move).at.area)
    if saved := safe_sixes(rules, board) & ~safe_sixes(rules, view.board) & own:
        return f"Removing this [{die}] gives {dice(saved.bit_count(), 6)} of yours room to survive card 6."
    if touching := view.card.thinning.crowded(board, view.turn):
        return f"This [{die}] touches another. Without it, {dice(touching.bit_count(), die)} still touch."
    return f"Without this [{die}], no two of yours touch."
