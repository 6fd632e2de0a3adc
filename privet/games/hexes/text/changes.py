"""Every change to the map, told once, with its cause and its owner. "[n]" is a die that shows n."""

from collections.abc import Sequence
from itertools import pairwise, permutations

from privet.core.game import Names
from privet.games.hexes.rules import changes
from privet.games.hexes.rules.board import Piece
from privet.games.hexes.rules.changes import PLACING, THINNING, Change
from privet.games.hexes.rules.grid import hexes
from privet.games.hexes.rules.preview import Preview
from privet.games.hexes.rules.state import BLIGHT, CARD, HARVEST, RIVALRY, State
from privet.games.hexes.text.narration import card_name, dice, dice_of, kind
from privet.i18n.formatting import listed
from privet.i18n.language import N_, tr, trn

_REMOVALS = {
    RIVALRY: N_("Rivalry removed {old}."),
    BLIGHT: N_("Blight removed {old}."),
    HARVEST: N_("The harvest brought in {old}."),
}
_THREATS = {RIVALRY: N_("Rivalry threatens {old}."), BLIGHT: N_("Blight threatens {old}.")}
# By cause, and by whether a piece stood there before and stands there after.
_TOLD = {
    (PLACING, False, True): N_("{name} put {new} on {spots}."),
    (PLACING, True, False): N_("{name} took {old} off {spots}."),
    (PLACING, True, True): N_("{name} turned {old} on {spots} into {new}."),
    (THINNING, True, False): N_("{name} thinned out {old} on {spots}."),
    (CARD, False, True): N_("Card {card} put {new} on {spots}."),
    (CARD, True, False): N_("Card {card} removed {old}."),
    (CARD, True, True): N_("Card {card} turned {old} into {new}."),
}
_BRIEF = {
    (PLACING, False, True): N_("{name} placed {new}."),
    (THINNING, True, False): N_("{name} thinned out {old}."),
}
_BRIEF_ALONE = {
    (PLACING, False, True): N_("You placed {new}."),
    (THINNING, True, False): N_("You thinned out {old}."),
}
_COMING = {
    (False, True): N_("Done puts down {new}."),
    (True, False): N_("Done removes {old}."),
    (True, True): N_("Done turns {old} into {new}."),
}


def _pieces(change: Change, names: Names, understood: int | None) -> dict[str, str]:
    """The pieces before and after. At a table a die's owner is named, unless the sentence says so already."""

    count, old, new = change.area.bit_count(), change.old, change.new

    def owned(some: str, piece: Piece, known: int | None) -> str:
        named = piece.number and len(names) > 1 and piece.owner != known
        return dice_of(names[piece.owner], count, piece.number) if named else some

    told = {"old": owned(dice(count, old.number), old, understood)} if old else {}
    if new:
        some = kind(new.number) if old and count > 1 else dice(count, new.number)
        told["new"] = owned(some, new, old.owner if old and old.number else understood)
    return told


def describe(change: Change, state: State, names: Names, brief: bool = False) -> str:
    """A change that was made on this position's card and turn. In brief, no hex is named."""
    assert state.card
    key = change.cause, bool(change.old), bool(change.new)
    shorter = _BRIEF if len(names) > 1 else _BRIEF_ALONE
    template = _REMOVALS.get(change.cause) or (brief and shorter.get(key)) or _TOLD[key]
    return tr(
        template,
        name=names[state.turn],
        card=state.card.number,
        spots=listed(hexes(change.area)),
        **_pieces(change, names, state.turn if change.cause in (PLACING, THINNING) else None),
    )


def _tell_all(found: Sequence[Change], state: State, names: Names, brief: bool = False) -> list[str]:
    """Dice that leave some hexes while their like appear on as many others have moved."""
    assert state.card
    told, moved = [], _moves(found)
    for change in found:
        if arrival := moved.get(change):
            old, spots = _pieces(change, names, None)["old"], listed(hexes(arrival.area))
            told.append(
                tr("Card {card} moved {old} to {spots}.", card=state.card.number, old=old, spots=spots)
            )
        elif change not in moved.values():
            told.append(describe(change, state, names, brief))
    return told


def _moves(found: Sequence[Change]) -> dict[Change, Change]:
    moved: dict[Change, Change] = {}
    for gone, come in permutations(found, 2):
        alike = gone.old == come.new and gone.area.bit_count() == come.area.bit_count()
        if (
            alike
            and gone.cause == come.cause == CARD
            and not (gone.new or come.old or come in moved.values())
        ):
            moved.setdefault(gone, come)
    return moved


def describe_preview(state: State, coming: Preview, names: Names) -> list[str]:
    """What the card's duties would change, as the player to move is told of it beforehand."""
    found = changes.between(state.board, coming.carried_out, CARD)
    told, moved = [], _moves(found)
    for change in (each for each in found if each not in moved.values()):
        template = N_("Done moves {old}.") if change in moved else _COMING[bool(change.old), bool(change.new)]
        told.append(tr(template, **_pieces(change, names, state.turn)))
    return told


def threats(state: State, coming: Preview, names: Names) -> list[str]:
    """They are only threats, since they wait until everybody has finished the card."""
    told, board = [], coming.carried_out
    for cause, after in coming.hazards:
        for change in changes.between(board, after, cause):
            told.append(tr(_THREATS[cause], **_pieces(change, names, None)))
        board = after
    return told


def describe_side_effect(change: Change, names: Names) -> str:
    """What a placement would do to a block, or to a rival's dice."""
    template = N_("It would turn {old} into {new}.") if change.new else N_("It would remove {old}.")
    return tr(template, **_pieces(change, names, None))


def news(before: State, after: State) -> list[str]:
    """What a move brought about off the map."""
    told = [tr("Card {card} joins the game.", card=after.in_play)] if after.in_play > before.in_play else []
    if after.season != before.season:
        told.append(tr("Season {season} begins.", season=after.season))
    if risen := (after.board.land & ~before.board.land).bit_count():
        told.append(trn("{n} hex becomes land.", "{n} hexes become land.", risen))
    return told + [tr("There are not enough blocks.")] * (
        len(after.short_of_blocks) > len(before.short_of_blocks)
    )


def narrate(before: State, move: str, after: State, names: Names) -> str:
    if not before.card:
        if after.over:
            return tr("The game was stopped.")
        if not after.card:  # the row is told once, when its last card is laid
            return "" if after.deck else tr("The row is {cards}.", cards=", ".join(map(str, after.row)))
        return tr("Card {card}, {title}.", card=after.card.number, title=card_name(after.card))
    told = _tell_all(changes.of_move(before, after), before, names) + news(before, after)
    if move != "done":
        return " ".join(told)
    return " ".join(
        [
            tr("{name} is done.", name=names[before.turn]),
            *(told or [tr("Nothing changed.")] * (not before.placed)),
        ]
    )


def recent(states: Sequence[State], names: Names, most: int) -> list[tuple[str, bool]]:
    """The last finished turns in brief, latest first, and whether a [6] was lost in each.

    A turn with no choice and no change is left out.
    """
    turns: list[tuple[str, bool]] = []
    end = None
    for at in reversed(range(len(states) - 1)):
        state, after = states[at], states[at + 1]
        if end is None and state.card and not (after.placed or after.thinning):
            end = at + 1
        if end is not None and state.card and not (state.placed or state.thinning):
            turns += _turn(states[at : end + 1], names)
            end = None
        if len(turns) == most:
            break
    return turns


def _turn(states: Sequence[State], names: Names) -> list[tuple[str, bool]]:
    start, found = states[0], list[Change]()
    assert start.card
    for before, after in pairwise(states):
        for change in changes.of_move(before, after):
            if found and found[-1][:3] == change[:3] and not found[-1].area & change.area:
                change = change._replace(area=found.pop().area | change.area)
            found.append(change)
    told = _tell_all(found, start, names, brief=True) + news(start, states[-1])
    if not told and start.placements():
        passed = N_("{name} passed on card {card}.") if len(names) > 1 else N_("You passed on card {card}.")
        told = [tr(passed, name=names[start.turn], card=start.card.number)]
    loss = any(change.old and change.old.number == 6 and change.cause != HARVEST for change in found)
    return [(" ".join(told), loss)] if told else []
