"""The signs that lie on hexes and the badges that dice wear."""

from functools import lru_cache

from privet.games.hexes.rules.board import BLOCK, NUMBERS, Piece
from privet.gui.scene.model import SHADOW
from privet.gui.toolkit.sprites import Look, Sprite
from privet.gui.toolkit.theme import CLEAR, CREAM, GOLD, INK, WHITE, Palette, faded, ink_on, rgb

_RED, _DEEP_RED, _MOSS = rgb("d3202f"), rgb("8c1616"), rgb("2c4a26")
_AMBER, _BROWN = rgb("f0a840"), rgb("5e3208")

# On a hex. Each differs in its sign as well as in its colour.
OPEN = Sprite("hexagon", faded(CREAM, 0.42), "+", _MOSS, rim=GOLD, rim_size=0.07, text_size=0.42)
WILTS = Sprite("hexagon", faded(_DEEP_RED, 0.16), "×", _DEEP_RED, rim=faded(_DEEP_RED, 0.6), text_size=0.5)
CROWDS = OPEN._replace(ground=faded(_AMBER, 0.3), text="!", ink=_BROWN)
HINTED = Sprite("hexagon", faded(GOLD, 0.95), "★", INK, rim=WHITE, text_size=0.4)
PLAYED = Sprite("hexagon", faded(INK, 0.45), "?", WHITE, rim=INK, text_size=0.42)  # a slip, in a review
POINTED = Sprite("hexagon", CLEAR, rim=WHITE, rim_size=0.11)
# This die may be chosen. A pale wash would make it look like the ivory player's.
SOURCE = Sprite("hexagon", CLEAR, rim=WHITE, rim_size=0.14)
CHOSEN = Sprite("hexagon", faded(GOLD, 0.6), rim=GOLD, rim_size=0.2)
REMOVABLE = Sprite("hexagon", faded(_RED, 0.45), rim=rgb("ff6b57"), rim_size=0.16)
BREATHING = Sprite("circle", faded(_MOSS, 0.4), rim=WHITE, rim_size=0.2)  # to be kept empty, for a [6]
PROMISED = Sprite("circle", rgb("ffe9ef"), "6", _RED, rim=_RED, rim_size=0.12, text_size=0.8)
DISTANT = Sprite("circle", rgb("ffc9d6", 0.85))  # the same, where there are too many to read

# On a die.
GOES = Sprite("circle", WHITE, "×", _RED, rim=_RED, rim_size=0.12, text_size=1)
THINS = Sprite("circle", WHITE, "?", INK, rim=INK, rim_size=0.12, text_size=0.9)
CROWDED = Sprite("circle", GOLD, "!", INK, rim=INK, rim_size=0.12, text_size=0.9)
MOVES = Sprite("circle", INK, "→", WHITE, rim=WHITE, rim_size=0.1, text_size=0.8)
TAKEN = Sprite("circle", GOLD, "✓", INK, rim=INK, rim_size=0.12, text_size=0.8)  # over, on a card
MOTE = Sprite("circle", WHITE)  # a seed on the wind


def fate(piece: Piece | None) -> Sprite:
    """What a die is about to become."""
    if piece is None:
        return GOES
    if piece.number:
        return Sprite("pill", INK, f"→{piece.number}", WHITE, text_size=0.5)
    return Sprite("pill", INK, "→■", rgb("8fd18a"), text_size=0.44)


@lru_cache(maxsize=12)
def digit(palette: Palette, number: int) -> Sprite:
    return Sprite("tile", CLEAR, str(number), ink_on(palette.dice[number]), text_size=1)


@lru_cache(maxsize=8)
def atlas(palette: Palette, looks: tuple[Look, ...]) -> tuple[Sprite, ...]:
    """Every token that the map may show."""
    on_hexes = OPEN, WILTS, CROWDS, HINTED, PLAYED, POINTED, SOURCE, CHOSEN, REMOVABLE, BREATHING, PROMISED
    return (
        *(SHADOW, GOES, THINS, CROWDED, MOVES, MOTE, DISTANT, *on_hexes),
        *(each._replace(ground=CLEAR) for each in (CHOSEN, REMOVABLE, BREATHING)),
        *(digit(palette, number) for number in NUMBERS),
        *(fate(piece) for piece in (BLOCK, *map(Piece, NUMBERS))),
        *(look.sprite for look in looks if len(looks) > 1),
    )
