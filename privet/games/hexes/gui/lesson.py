"""The lessons of Invasive Species: a first season for two, and then how to plan in the printed game."""

from privet.core.lesson import Lesson, Step
from privet.core.match import Match, new_match
from privet.core.record import Player
from privet.games.hexes.game import GAME
from privet.games.hexes.maps.islands import ISLAND_NAME
from privet.games.hexes.rules.grid import Bitboard, bitboard_of, hexagon, hexes, iter_bits
from privet.games.hexes.rules.lookahead import crowding_spots, doomed_spots
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.state import State
from privet.i18n.language import N_, tr

_ISLAND = """\
 . . 2 2 o o o 2 2 2 . .
. 2 2 o o o o o o o o 2 .
 2 2 o o o o o o o o o 2
2 2 o o o o o o o o o 2 2
 2 2 o o o o o o o o o 2
. 2 2 o o o o o o o o 2 .
 . . 2 2 2 o o o o o . ."""


def _first_season() -> Match[State]:
    rules = {"seasons": 2, "map": {"name": ISLAND_NAME, "rows": _ISLAND.splitlines()}}
    return new_match(GAME, [Player(tr("You")), Player("Clover")], rules, seed=0, first=1)


def _lands_on(move: str, area: Bitboard) -> bool:
    return move.startswith("place") and bool(read_move(move).at.area & area)


def _plants_three_sixes(state: State, move: str) -> bool:
    if len(state.placed) == 3:
        return move == "done"
    return _lands_on(move, ~(doomed_spots(state) | crowding_spots(state)))


_SEASON: tuple[Step[State], ...] = (
    Step(
        N_("Grow your dice from [1] up to [6]. Click the star to plant a [1], and then press Done."),
        ("place -3,0", "done"),
        before=("choose 1", "place 4,0", "done"),
        after=("choose 2",),
    ),
    Step(
        N_(
            "Card 2 puts [2]s beside your [1]. Then the [1] becomes a block, which looks like a "
            "bush. Click the star, then Done."
        ),
        ("place -2,0", "done"),
        after=("place 3,0", "done", "choose 3", "line 3,0 w", "done"),
    ),
    Step(
        N_("Card 3 grows a line of [3]s out of a [2]. Click a star, then Done."),
        ("line -2,0 e", "done"),
        after=("choose 4",),
    ),
    Step(N_("Card 4 puts [4]s on both sides of a [3]. Click a star, then Done."), ("flank 0,0 ne", "done")),
    Step(
        N_("The [3]s have become [2]s, and [2]s may not touch now. Remove the one ringed in gold."),
        ("remove -1,0",),
        after=("flank 2,0 ne", "done", "remove 2,0", "choose 5", "place 1,2", "done"),
    ),
    Step(
        N_(
            "A die that touches three rival dice is removed. Put a [5] on each star to surround your "
            "rival's [2], then press Done."
        ),
        ("place 2,-1", "place 0,1", "done"),
        after=("choose 6",),
    ),
    Step(
        N_("A [6] scores a point if three hexes beside it are empty. Plant three [6]s, then press Done."),
        ("place 2,-2", "place -1,2", "place 3,-1", "done"),
        after=("place 2,2", "done", "card 3", "card 2", "card 4", "card 5", "card 1"),
        accepts=_plants_three_sixes,
    ),
    Step(
        N_("Each season brings new land and a new row of cards. Now you choose: click one of the big cards."),
        ("choose 3",),
        accepts=lambda state, move: move.startswith("choose"),
    ),
    Step(N_("Every season ends with card 6 and a harvest. Most points at the end wins.")),
)

_RADIUS = 4
_GAPS = bitboard_of(at for at in hexes(hexagon(_RADIUS)) if (at.q - at.r) % 3 == 0)
_INLAND = hexagon(_RADIUS - 1)
_CIRCLED = tuple(iter_bits(_GAPS))


def _printed_game() -> Match[State]:
    """Return a printed game in which all six cards are in play, and there is a [2] on the shore."""
    match = new_match(GAME, [Player(tr("You"))], {"radius": _RADIUS, "blocks": 12}, seed=0)
    passes = [move for last in range(1, 6) for n in range(1, last + 1) for move in (f"card {n}", "done")]
    for move in (*passes, "card 1", "place 0,4", "done", "card 2", "place 1,3", "done", "card 3"):
        match.play(move)
    return match


_PLANNING: tuple[Step[State], ...] = (
    Step(N_("The printed game has no harvest. Your [6]s must stay on the map until the blocks run out.")),
    Step(
        N_(
            "A [6] needs three empty hexes beside it. Keep the circled hexes empty, and every "
            "other hex away from the coast has room for a [6]."
        ),
        circled=_CIRCLED,
    ),
    Step(
        N_(
            "Cards 3, 4, 5 and 6 lead to [6]s. Point at a lit hex, and small 6s show where they"
            " could grow. Click a star, then Done."
        ),
        ("line 1,3 nw", "done"),
        circled=_CIRCLED,
    ),
    Step(
        N_(
            "Card 5 will remove the [4]s, so they may stand on circles. Click the stars beside both"
            " [3]s, then Done."
        ),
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
        N_("Now plant a [6] on each of the six lit hexes that have no circle."),
        tuple(f"place {at}" for at in ("3,-1", "2,1", "1,0", "0,1", "-1,0", "-2,2")),
        ("card 6",),
        accepts=lambda state, move: _lands_on(move, ~_GAPS),
        circled=_CIRCLED,
    ),
    Step(
        N_("Each [6] has at least three empty hexes beside it, because they share them. Press Done."),
        ("done",),
        circled=_CIRCLED,
    ),
    Step(
        N_(
            "This [1] will become a block. The best place for blocks is the coast, where a [6] "
            "has little room. Put it on a lit hex of the coast with no circle."
        ),
        ("place 4,-1",),
        ("card 1",),
        ("done", "card 2", "done"),
        accepts=lambda state, move: _lands_on(move, ~_GAPS & ~_INLAND),
        circled=_CIRCLED,
    ),
    Step(
        N_(
            "Six [6]s! Grow more from your [2]. When no more will fit, press Finish for me, and"
            " the computer plays the rest."
        ),
        circled=_CIRCLED,
    ),
)

LESSON = Lesson(_first_season, _SEASON, Lesson(_printed_game, _PLANNING))
