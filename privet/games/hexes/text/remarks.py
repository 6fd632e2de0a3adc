"""What is said of the hex under the pointer, or else of what Done would do."""

from privet.core.game import Names
from privet.games.hexes.rules import preview
from privet.games.hexes.rules.grid import Bitboard, hex_at
from privet.games.hexes.rules.lookahead import Projection
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.changes import describe_preview, threats
from privet.games.hexes.text.hints import foreseen
from privet.games.hexes.text.narration import dice
from privet.i18n.language import tr, trn


def of_hex(state: State, spot: Bitboard | None, seen: Projection | None, names: Names) -> tuple[str, bool]:
    """The words, and whether they are a warning."""
    if not spot:
        return "", False
    if seen:
        harmful = bool((seen.kills | seen.crowds) & ~state.board.rivals(state.turn))
        return " ".join(foreseen(state, seen, names)) or tr("A [6] here has room to live."), harmful
    if room := preview.room(state).get(hex_at(spot)):
        has = trn("This [6] has {n} empty neighbour.", "This [6] has {n} empty neighbours.", room.empty)
        needs = tr("It needs {needed} to survive card 6.", needed=room.needed)
        return f"{has} {needs}", room.spare < 0
    if spot & state.board.empty and (crowded := preview.put_at_risk(state, spot)):
        return tr(
            "A piece here would leave {sixes} too crowded for card 6.", sixes=dice(len(crowded), 6)
        ), True
    return "", False


def of_done(state: State, coming: preview.Preview, names: Names) -> tuple[str, bool]:
    if coming.ends:
        return tr("There are too few blocks for this card, so it is the last of the game."), True
    warnings, threatened = [], threats(state, coming, names)
    if lost := preview.sixes_lost(state, coming.carried_out):
        warnings.append(tr("If you finish now, you lose {sixes}.", sixes=dice(lost, 6)))
    if preview.sixes_lost(state, coming.board) > lost:
        warnings += threatened
    if last := preview.last_card(state):
        warnings.append(tr("Blocks are short: the next card {card} will end the game.", card=last))
    if warnings:
        return " ".join(warnings), True
    if state.thinning:
        return tr("Each die that you remove goes back to your supply."), False
    told = describe_preview(state, coming, names)
    told += [tr("You will thin out the dice marked “?”.")] * bool(coming.to_thin)
    return " ".join(told + threatened) or tr("Done changes nothing more on the map."), False
