"""The colours of the pieces, the marks that lie on hexes, and the badges on dice."""

from functools import lru_cache
from typing import NamedTuple

from privet.games.hexes.rules.board import BLOCK, NUMBERS, Piece
from privet.gui.scene.model import SHADOW
from privet.gui.toolkit.sprites import Look, Sprite
from privet.gui.toolkit.theme import CLEAR, GOLD, INK, WHITE, Colour, Palette, faded, ink_on, rgb

_RED, _DEEP_RED, _MOSS = rgb("d3202f"), rgb("8c1616"), rgb("2c4a26")
_BUD, _BLOSSOM = rgb("ff8fa8"), rgb("ffb3cd")

# Marks on hexes. They differ in sign or lightness as well as in colour.
OPEN = Sprite("hexagon", rgb("fff6c4", 0.62), rim=GOLD, rim_size=0.09)
DOOMED = Sprite("hexagon", faded(_DEEP_RED, 0.16), "×", _DEEP_RED, rim=faded(_DEEP_RED, 0.6), text_size=0.5)
CROWDS = OPEN._replace(ground=rgb("f0a840", 0.45), text="!", ink=rgb("5e3208"), text_size=0.45)
HINTED = Sprite("hexagon", faded(GOLD, 0.95), "★", INK, rim=WHITE, text_size=0.45)
PLAYED = Sprite("hexagon", faded(INK, 0.45), "?", WHITE, rim=INK, text_size=0.42)  # a mistake, in a review
POINTED = Sprite("hexagon", CLEAR, rim=WHITE, rim_size=0.11)
SOURCE = Sprite("hexagon", faded(WHITE, 0.45), rim=WHITE, rim_size=0.14)  # a line or flank can start here
CHOSEN = Sprite("hexagon", faded(GOLD, 0.6), rim=GOLD, rim_size=0.2)
REMOVABLE = Sprite("hexagon", faded(_RED, 0.45), rim=rgb("ff6b57"), rim_size=0.16)
ROOM = Sprite("circle", faded(_MOSS, 0.4), rim=WHITE, rim_size=0.2)  # to be kept empty, for a [6]
FUTURE_SIX = Sprite("circle", rgb("ffe9ef"), "6", _RED, rim=_RED, rim_size=0.12, text_size=0.8)

# Badges on dice.
GOES = Sprite("circle", WHITE, "×", _RED, rim=_RED, rim_size=0.12, text_size=1)
THINS = Sprite("circle", WHITE, "?", INK, rim=INK, rim_size=0.12, text_size=0.9)
CROWDED = Sprite("circle", GOLD, "!", INK, rim=INK, rim_size=0.12, text_size=0.9)
MOVES = Sprite("circle", INK, "→", WHITE, rim=WHITE, rim_size=0.1, text_size=0.8)
TAKEN_OVER = Sprite("circle", GOLD, "✓", INK, rim=INK, rim_size=0.12, text_size=0.8)


class PieceStyle(NamedTuple):
    """At a table, dice and flowers have their owner's colour. In a solo game, each number has its own."""

    palette: Palette
    looks: tuple[Look, ...] = ()

    @property
    def at_table(self) -> bool:
        return len(self.looks) > 1

    def die(self, piece: Piece) -> Colour:
        return self.looks[piece.owner].colour if self.at_table else self.palette.dice[piece.number]

    def petal(self, piece: Piece) -> Colour:
        if self.at_table and piece.number >= 5:
            return self.looks[piece.owner].line
        return _BLOSSOM if piece.number == 6 else _BUD


def fate(becomes: Piece | None) -> Sprite:
    """Return the badge that says what a die is about to become."""
    if becomes is None:
        return GOES
    if becomes.number:
        return Sprite("pill", INK, f"→{becomes.number}", WHITE, text_size=0.5)
    return Sprite("pill", INK, "→■", rgb("8fd18a"), text_size=0.44)


def digit(number: int, die: Colour) -> Sprite:
    return Sprite("tile", CLEAR, str(number), ink_on(die), text_size=1)


@lru_cache(maxsize=8)
def atlas(style: PieceStyle) -> tuple[Sprite, ...]:
    """Return every sprite that the island may show."""
    on_hexes = OPEN, DOOMED, CROWDS, HINTED, PLAYED, POINTED, SOURCE, CHOSEN, REMOVABLE, ROOM, FUTURE_SIX
    dice = [Piece(number, owner) for number in NUMBERS for owner in range(len(style.looks))]
    return (
        *(SHADOW, GOES, THINS, CROWDED, MOVES, *on_hexes),
        *(each._replace(ground=CLEAR) for each in (SOURCE, CHOSEN, REMOVABLE, ROOM)),
        *dict.fromkeys(digit(each.number, style.die(each)) for each in dice),
        *(fate(piece) for piece in (BLOCK, *map(Piece, NUMBERS))),
        *(look.sprite for look in style.looks if style.at_table),
    )
