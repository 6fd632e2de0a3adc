"""The lessons of Invasive Species: what each card does, and then how to plan."""

from privet.core.lesson import Lesson, Step
from privet.core.match import Match, new_match
from privet.core.record import Player
from privet.games.hexes.game import GAME
from privet.games.hexes.rules.grid import Bitboard, bitboard_of, hexagon, hexes, iter_bits
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.state import State
from privet.i18n.language import N_

_RADIUS = 4
_GAPS = bitboard_of(at for at in hexes(hexagon(_RADIUS)) if (at.q - at.r) % 3 == 0)
_INLAND = hexagon(_RADIUS - 1)
_CIRCLED = tuple(iter_bits(_GAPS))


def _deal() -> Match[State]:
    return new_match(GAME, [Player("You")], {"radius": _RADIUS, "blocks": 12}, seed=0)


def _passes(*numbers: int) -> tuple[str, ...]:
    return tuple(move for number in numbers for move in (f"card {number}", "done"))


def _lands_on(move: str, area: Bitboard) -> bool:
    return move.startswith("place") and bool(read_move(move).at.area & area)


def _with_every_card() -> Match[State]:
    """All six cards are in play, and there is a [2] on the shore."""
    match, passes = _deal(), (_passes(*range(1, last + 1)) for last in range(1, 6))
    for moves in (*passes, ("card 1", "place 0,4", "done", "card 2", "place 1,3", "done", "card 3")):
        for move in moves:
            match.play(move)
    return match


_PLANNING: tuple[Step[State], ...] = (
    Step(
        N_(
            "Keep every third hex empty, as circled here. Then each other inland hex has three empty "
            "neighbours, whatever else you plant: room for a [6]."
        ),
        circled=_CIRCLED,
    ),
    Step(
        N_(
            "A wave runs from card 3 to card 6. Point at a lit hex: small 6s show where its line could "
            "lead. Click a star, to aim at open ground, then Done."
        ),
        ("line 1,3 nw", "done"),
        circled=_CIRCLED,
    ),
    Step(
        N_("Card 5 removes [4]s, so they may stand on circles. Flank both [3]s at the stars, then Done."),
        ("flank 1,1 e", "flank 1,2 e", "done"),
        ("card 4",),
        circled=_CIRCLED,
    ),
    Step(
        N_("One [2] will stay for good, so it must not fill a circle. Remove the one ringed in gold."),
        ("remove 1,1",),
        circled=_CIRCLED,
    ),
    Step(
        N_(
            "Every [5] ends as a block, so use few, and keep them off the circles. Two are enough here: "
            "click the stars, then Done."
        ),
        ("place 2,0", "place -1,1", "done"),
        ("card 5",),
        circled=_CIRCLED,
    ),
    Step(
        N_("Now bloom: plant a [6] on each of the six lit hexes that have no circle."),
        tuple(f"place {at}" for at in ("3,-1", "2,1", "1,0", "0,1", "-1,0", "-2,2")),
        ("card 6",),
        accepts=lambda state, move: _lands_on(move, ~_GAPS),
        circled=_CIRCLED,
    ),
    Step(
        N_("They share their empty neighbours, and each has at least three. Press Done."),
        ("done",),
        circled=_CIRCLED,
    ),
    Step(
        N_(
            "Blocks must go somewhere, and best on the shore, where a [6] is hard to keep. "
            "Put this [1] on a lit hex of the shore that has no circle."
        ),
        ("place 4,-1",),
        ("card 1",),
        ("done", "card 2", "done"),
        accepts=lambda state, move: _lands_on(move, ~_GAPS & ~_INLAND),
        circled=_CIRCLED,
    ),
    Step(
        N_(
            "Six flowers, and no block in a circle. Start the next wave from your [2]. When no more "
            "[6]s will fit, Wind down uses up the blocks for you."
        ),
        circled=_CIRCLED,
    ),
)

_CARDS: tuple[Step[State], ...] = (
    Step(
        N_(
            "You spread dice over the map, and score one point for each [6] that survives. Card 1 sows a "
            "[1], the first on any hex: click the star."
        ),
        ("place 0,0",),
        ("card 1",),
    ),
    Step(N_("Placing is always up to you. Press Done when you have placed enough."), ("done",)),
    Step(
        N_(
            "Card 2 puts [2]s beside [1]s. Click the star, and press Done. The badge on the [1] shows what "
            "the card then forces: it becomes a block."
        ),
        ("place 1,0", "done"),
        ("card 2",),
    ),
    Step(
        N_(
            "Blocks never move, and the game ends when they run out. Card 3 grows a line of [3]s out of a "
            "[2]. Click a star, then Done."
        ),
        ("line 1,0 nw", "done"),
        (*_passes(1, 1, 2), "card 3"),
    ),
    Step(
        N_("A few cards later: card 4 puts [4]s on both sides of a [3]. Click a star, then Done."),
        ("flank 1,-1 e", "done"),
        (*_passes(1, 2, 3), "card 4"),
    ),
    Step(
        N_("The [3]s have become [2]s, and [2]s may not touch now. Remove the one ringed in gold."),
        ("remove 1,-2",),
    ),
    Step(
        N_("Card 5 puts [5]s beside [4]s, and then the [4]s go. Click the star, and press Done."),
        ("place 3,-1", "done"),
        (*_passes(1, 2, 3, 4), "card 5"),
    ),
    Step(
        N_("At last, card 6 puts [6]s beside [5]s. Place two, on any of the hexes round the [5]."),
        ("place 3,0", "place 4,-1"),
        (*_passes(1, 2, 3, 4, 5), "card 6"),
        accepts=lambda state, move: move != "done",
    ),
    Step(
        N_(
            "A [6] needs three empty neighbours. Any that is marked × has too few, and will wilt. Press Done."
        ),
        ("done",),
    ),
    Step(N_("That is the whole game: climb from [1] to [6], and leave your [6]s room.")),
)
LESSON = Lesson(_deal, _CARDS, Lesson(_with_every_card, _PLANNING))
