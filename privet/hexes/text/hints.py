"""Why a move is worth making, in a sentence or two. "[n]" is a die that shows n."""

from privet.core.game import Names
from privet.core.words import counted
from privet.hexes.board import Board
from privet.hexes.bots.outlook import Outlook
from privet.hexes.bots.styles import STYLES
from privet.hexes.grid import Area, beside
from privet.hexes.notation import read_move
from privet.hexes.placing import Placement
from privet.hexes.rules import State
from privet.hexes.text.words import dice


def explain(view: State, move: str, _: Names) -> str:
    if not view.card:
        if move == "stop":
            return "No card can change the map any more."
        return "Chance picks the next card, so there is nothing to decide."
    outlook = Outlook(view, STYLES["normal"])
    if view.thinning:
        return _removal(view, outlook, read_move(move).at.area)
    chosen = next((each for each in view.placements() if each.move == move), None)
    return _placement(view, outlook, chosen) if chosen else _done(view, outlook)


def _after(view: State, new: Area = 0) -> Board:
    assert view.card
    return view.card.carry_out(view.board.with_dice(view.turn, view.card.may.die, new), view.turn)


def _safe(view: State, outlook: Outlook, board: Board) -> tuple[int, int]:
    """The player's [6]s that would outlast card 6 on this map, and the rivals'."""
    sixes = outlook.thriving(board.numbered(6) & ~view.rules.doomed(board), board.empty, board.blocks)
    own = sixes & board.dice[view.turn][6]
    return (own & ~beside(own) if outlook.apart else own).bit_count(), (sixes & ~own).bit_count()


def _change(view: State, outlook: Outlook, new: Area) -> tuple[int, int]:
    own, rivals = _safe(view, outlook, _after(view))
    own_after, rivals_after = _safe(view, outlook, _after(view, new))
    return own_after - own, rivals_after - rivals


def _placement(view: State, outlook: Outlook, chosen: Placement) -> str:
    assert view.card
    die, board = view.card.may.die, _after(view, chosen.dice)
    own, rivals = _change(view, outlook, chosen.dice)
    reached = outlook.sites(board) & outlook.leads_to(die, chosen.dice, board.empty)
    if die == 6:
        room = counted((beside(chosen.dice) & board.empty).bit_count(), "empty neighbour")
        reason = f"This [6] scores, with {room}." if own > 0 else f"This [6] has {room}."
    elif die == 1 and (not reached or view.board.dice[view.turn][2]):
        left = view.blocks_left - view.board.numbered(1).bit_count()
        need = f"{counted(left, 'more block')} must be used" if left > 0 else "one more [1] is needed"
        reason = f"To end the game, {need}." + (" A [1] here crowds out no [6] of yours." if own >= 0 else "")
    elif reached:
        subject = f"these [{die}]s lead" if view.card.may.size > 1 else f"a [{die}] leads"
        reason = f"From here, {subject} to {_sites(reached)}."
    else:
        reason = "This opens no hex for a [6], but brings the last blocks within reach."
    if own < 0:
        return f"{reason} It puts {dice(-own, 6)} of yours at risk."
    return f"{reason} It also threatens {counted(-rivals, 'rival [6]')}." if rivals < 0 else reason


def _done(view: State, outlook: Outlook) -> str:
    assert view.card
    die, options = view.card.may.die, view.placements()
    if not options:
        return "Nothing more can be placed on this card."
    best = max(_change(view, outlook, each.dice)[0] for each in options)
    if best < 0:
        return f"Another [{die}], wherever it went, would put {dice(-best, 6)} of yours at risk."
    if die == 6:
        if best:
            return "Another [6] would take a hex that later [6]s or blocks need."
        return "Another [6] would not raise your score: it would be removed, or cost you another."
    cost = "use up a block" if die in (1, 3, 5) else "take up room"
    left = counted(view.blocks_left, "block")
    return f"Another [{die}] now would {cost} and gain too little, with {left} left."


def _removal(view: State, outlook: Outlook, area: Area) -> str:
    assert view.card and view.card.thinning
    thin, board = view.card.thinning, view.board.without(area)
    saved = _safe(view, outlook, board)[0] - _safe(view, outlook, view.board)[0]
    if saved > 0:
        return f"Removing this [{thin.die}] saves {dice(saved, 6)}."
    left = board.dice[view.turn][thin.die]
    reached = outlook.sites(board) & outlook.leads_to(thin.die, left, board.empty)
    if thin.die == 6 or not reached:
        return f"This [{thin.die}] touches another, and its hex is of more use empty."
    return f"What stays still leads to {_sites(reached)}."


def _sites(area: Area) -> str:
    return f"{counted(area.bit_count(), 'hex', 'hexes')} where a [6] could stand"
