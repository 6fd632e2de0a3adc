"""Sentences about the changes that a move makes to the map. "[n]" is a die that shows n."""

from collections.abc import Sequence
from itertools import permutations

from privet.core.game import Names
from privet.games.hexes.rules import changes
from privet.games.hexes.rules.board import Piece
from privet.games.hexes.rules.changes import PLACING, THINNING, Change
from privet.games.hexes.rules.preview import Preview
from privet.games.hexes.rules.state import BLIGHT, CARD, HARVEST, RIVALRY, State
from privet.games.hexes.text.narration import card_title, dice, dice_of, hex_list, kind, row_text
from privet.i18n.language import N_, tr, trn

REMOVALS = {
    RIVALRY: N_("Rivalry removed {old}."),
    BLIGHT: N_("Blight removed {old}."),
    HARVEST: N_("The harvest brought in {old}."),
}
_THREATS = {RIVALRY: N_("Rivalry threatens {old}."), BLIGHT: N_("Blight threatens {old}.")}
# By cause, and by whether a piece stood there before and stands there after.
_SENTENCES = {
    (PLACING, False, True): N_("{name} put {new} on {spots}."),
    (PLACING, True, False): N_("{name} took {old} off {spots}."),
    (PLACING, True, True): N_("{name} turned {old} on {spots} into {new}."),
    (THINNING, True, False): N_("{name} took {old} off {spots}."),
    (CARD, False, True): N_("Card {card} put {new} on {spots}."),
    (CARD, True, False): N_("Card {card} removed {old}."),
    (CARD, True, True): N_("Card {card} turned {old} into {new}."),
}


def _pieces(change: Change, names: Names, implied_owner: int | None) -> dict[str, str]:
    """Phrases for the "old" and "new" pieces. At a table they name any owner but the implied one."""
    count, old, new = change.area.bit_count(), change.old, change.new

    def owned(some: str, piece: Piece, known: int | None) -> str:
        named = piece.number and len(names) > 1 and piece.owner != known
        return dice_of(names[piece.owner], count, piece.number) if named else some

    phrases = {"old": owned(dice(count, old.number), old, implied_owner)} if old else {}
    if new:
        some = kind(new.number) if old and count > 1 else dice(count, new.number)
        phrases["new"] = owned(some, new, old.owner if old and old.number else implied_owner)
    return phrases


def describe(change: Change, state: State, names: Names) -> str:
    """A sentence about a change made in this position's turn."""
    assert state.card
    key = change.cause, bool(change.old), bool(change.new)
    template = REMOVALS.get(change.cause) or _SENTENCES[key]
    return tr(
        template,
        name=names[state.turn],
        card=state.card.number,
        spots=hex_list(state.rules, change.area),
        **_pieces(change, names, state.turn if change.cause in (PLACING, THINNING) else None),
    )


def _describe_all(found: Sequence[Change], state: State, names: Names) -> list[str]:
    """A sentence for each change. Dice that were moved get one, not a removal and an arrival."""
    assert state.card
    sentences, moved = [], _moves(found)
    for change in found:
        if arrival := moved.get(change):
            old, spots = _pieces(change, names, None)["old"], hex_list(state.rules, arrival.area)
            sentences.append(
                tr("Card {card} moved {old} to {spots}.", card=state.card.number, old=old, spots=spots)
            )
        elif change not in moved.values():
            sentences.append(describe(change, state, names))
    return sentences


def _moves(found: Sequence[Change]) -> dict[Change, Change]:
    """Pair each removal with the arrival of as many identical dice, which means that they moved."""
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


def threats(state: State, coming: Preview, names: Names) -> list[str]:
    """What rivalry and blight would remove. It may change before everybody has finished the card."""
    sentences, board = [], coming.carried_out
    for cause, after in coming.hazards:
        for change in changes.between(board, after, cause):
            sentences.append(tr(_THREATS[cause], **_pieces(change, names, None)))
        board = after
    return sentences


def describe_side_effect(change: Change, names: Names) -> str:
    """What a placement would do to a block, or to a rival's dice."""
    template = N_("It would turn {old} into {new}.") if change.new else N_("It would remove {old}.")
    return tr(template, **_pieces(change, names, None))


def news(before: State, after: State) -> list[str]:
    """Sentences about what a move changed apart from the pieces."""
    sentences = (
        [tr("Card {card} joins the game.", card=after.in_play)] if after.in_play > before.in_play else []
    )
    if after.season != before.season:
        sentences.append(tr("Season {season} begins.", season=after.season))
    if risen := (after.board.land & ~before.board.land).bit_count():
        sentences.append(trn("{n} hex becomes land.", "{n} hexes become land.", risen))
    return sentences + [tr("Too few blocks were left.")] * (
        len(after.short_of_blocks) > len(before.short_of_blocks)
    )


def narrate(before: State, move: str, after: State, names: Names) -> str:
    if not before.card:
        if after.over:
            return tr("The game was stopped early, so it cannot be a best score.")
        if not after.card:  # the row is described once, when its last card is laid
            return "" if after.deck else row_text(after.row)
        return card_title(after.card)
    sentences = _describe_all(changes.of_move(before, after), before, names) + news(before, after)
    if move == "done" and not sentences:
        return tr("{name} is done.", name=names[before.turn])
    return " ".join(sentences)
