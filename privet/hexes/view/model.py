"""The hex map as solids: tiles, dice, blocks, and the badges on them."""

import math
from collections.abc import Mapping
from functools import cache

from privet.hexes.board import BLOCK, NUMBERS, Board, Piece
from privet.hexes.grid import Area, Hex, beside_at_least, hexes
from privet.hexes.view.tokens import die_token
from privet.ui.geometry import Vector
from privet.ui.picking import Targets, cube_slabs, prism_slabs
from privet.ui.scene import BARE, FACE_AXES, FLAT, SHADOW, Model, Part, shadow, turned
from privet.ui.theme import (
    BLACK,
    CLEAR,
    CREAM,
    GOLD,
    INK,
    OWNERS,
    SAFE,
    WALNUT,
    WHITE,
    Palette,
    blend,
    faded,
    ink_on,
    rgb,
)
from privet.ui.tokens import Token, plain_token

_TILE, _TILE_HEIGHT = 0.955, 0.36  # a hex's own radius is 1; the tiles' tops are at height 0
_BLOCK, _BLOCK_HEIGHT = 0.8, 0.7
_PLINTH, _PLINTH_HEIGHT = 1.32, 0.4  # the wooden base, as one hexagon under each tile of the shore
_DIE = 1.12
_RED = rgb("c81e28")

_STONE = Token("hexagon", faded(BLACK, 0.22), rim=faded(WHITE, 0.1))
OPEN = Token("hexagon", faded(CREAM, 0.3), "+", WHITE, rim=CREAM, text_size=0.45)  # a piece may go here
CHOSEN_HEX = Token("hexagon", faded(GOLD, 0.9), rim=WHITE)
SOURCE = Token("tile", CLEAR, rim=INK, body=WHITE, rim_size=0.1)  # this die may be chosen
CHOSEN_DIE, REMOVABLE = SOURCE._replace(body=GOLD), SOURCE._replace(body=rgb("ff6b57"))
GOES = Token("circle", WHITE, "×", _RED, rim=_RED)
THINS = Token("circle", WHITE, "?", INK, rim=INK)
AT_RISK = Token("circle", _RED, "!", WHITE, rim=WHITE)


def fate_token(palette: Palette, fate: Piece | None) -> Token:
    if fate is None:
        return GOES
    ground = palette.dice[fate.number]
    shape, text = ("pill", f"→{fate.number}") if fate.number else ("hexagon", "→")
    return Token(shape, ground, text, ink_on(ground), rim=ink_on(ground), text_size=0.55)


def room_token(empty: int, spare: int) -> Token:
    """A [6]'s empty neighbours. Shape as well as colour says whether they are enough."""
    shape, ground = ("shield", SAFE) if spare > 0 else ("circle", GOLD) if spare == 0 else ("diamond", _RED)
    return plain_token(shape, ground, str(empty))._replace(rim=ink_on(ground))


def _top(palette: Palette, piece: Piece, shared: bool) -> Token:
    return die_token(palette, piece, shared)._replace(body=BARE.body)


def _side(palette: Palette, piece: Piece, shared: bool) -> Token:
    return Token(
        f"pips {piece.number}", ink_on(OWNERS[piece.owner] if shared else palette.dice[piece.number])
    )


@cache
def tokens(palette: Palette, players: int) -> tuple[Token, ...]:
    dice = [Piece(number, owner) for number in NUMBERS for owner in range(players)]
    found = [SHADOW, _STONE, OPEN, CHOSEN_HEX, SOURCE, CHOSEN_DIE, REMOVABLE, GOES, THINS, AT_RISK]
    found += [make(palette, piece, players > 1) for piece in dice for make in (_top, _side)]
    found += [fate_token(palette, piece) for piece in (BLOCK, *map(Piece, NUMBERS))]
    found += [room_token(empty, spare) for empty in range(7) for spare in (-1, 0, 1)]
    return tuple(dict.fromkeys(found))


def centre(at: Hex, height: float = 0) -> Vector:
    return math.sqrt(3) * (at.q + at.r / 2), -1.5 * at.r, height


def _shore(land: Area) -> Area:
    return land & ~beside_at_least(6, land)


def outline(land: Area) -> tuple[Vector, ...]:
    rim = [centre(at) for at in hexes(_shore(land))]
    reach = (-1.2, -1.5, -0.7), (1.2, 0.6, _DIE)
    return tuple((x + dx, y + dy, z) for x, y, _ in rim for dx, dy, z in reach)


def land_model(palette: Palette, board: Board) -> Model:
    model = Model(tokens(palette, len(board.dice)))
    size, shore = (2 * _TILE, 2 * _TILE, _TILE_HEIGHT), _shore(board.land)
    for at in hexes(board.land):
        # No two neighbours are quite the same green.
        moss = blend(palette.tile, rgb("8fae62"), (at.q * 5 + at.r * 3 + at.q * at.r * at.r) % 7 / 30)
        model.parts.append(
            Part("shore" if at.area & shore else "tile", centre(at, -_TILE_HEIGHT / 2), size, body=moss)
        )
    for at in hexes(shore):
        x, y, z = centre(at, -_TILE_HEIGHT - _PLINTH_HEIGHT / 2)
        model.parts += [
            Part("plinth", (x, y, z), (2 * _PLINTH, 2 * _PLINTH, _PLINTH_HEIGHT), body=WALNUT),
            shadow((x + 0.1, y - 0.25, z - _PLINTH_HEIGHT / 2), 4.2, 0.4),
        ]
    return model


class Pieces:
    """Builds a model of whatever stands or lies on the tiles."""

    def __init__(self, palette: Palette, players: int, facing: float) -> None:
        self.model = Model(tokens(palette, players))
        self._palette, self._shared = palette, players > 1
        self._axes = [turned(axes, facing) for axes in FACE_AXES]

    def piece(self, at: Hex, piece: Piece, scale: float = 1, lift: float = 0, opacity: float = 1) -> None:
        x, y, _ = centre(at)
        if opacity == 1:
            right, up, _ = self._axes[0]
            cast = x + 0.1 * (right[0] - up[0]), y + 0.1 * (right[1] - up[1]), 0.02
            self.model.parts.append(shadow(cast, 2 * scale, 0.6 / (1 + lift))._replace(axes=self._axes[0]))
        if not piece.number:
            size = 2 * _BLOCK * scale, 2 * _BLOCK * scale, _BLOCK_HEIGHT * scale
            self.model.parts.append(
                Part(
                    "prism",
                    (x, y, lift + size[2] / 2),
                    size,
                    body=self._palette.dice[0],
                    token=_STONE,
                    trimming="token",
                    inlay=0.62,
                )
            )
            return
        edge = _DIE * scale
        body = OWNERS[piece.owner] if self._shared else self._palette.dice[piece.number]
        top = Part("face", (x, y, lift + edge / 2), (edge,) * 3, self._axes[0], body, opacity=opacity)
        side = top._replace(
            token=_side(self._palette, piece, self._shared),
            trimming="token",
            inlay=0.62,
            shades=(0.6, 0.6, 0.9, 0.9),
        )
        self.model.parts += [side._replace(axes=axes) for axes in self._axes[2:]]
        inlay = 0.88 if self._shared else 1
        self.model.parts.append(top._replace(token=_top(self._palette, piece, self._shared), inlay=inlay))

    def mark(self, at: Hex, token: Token) -> None:
        """A hexagon lies on the tile. Anything else frames a die's top, where the die cannot hide it."""
        height, size, axes = (
            (0.03, 1.8, FLAT) if token.shape == "hexagon" else (_DIE + 0.02, _DIE + 0.34, self._axes[0])
        )
        self.model.parts.append(
            Part("decal", centre(at, height), (size, size, 0), axes, token=token, lit=False)
        )

    def badge(self, at: Hex, token: Token, across: float = 1, along: float = -1) -> None:
        """On a corner of a die's top."""
        right, up, _ = self._axes[0]
        x, y, z = (
            c + 0.52 * (across * r + along * u)
            for c, r, u in zip(centre(at, _DIE + 0.05), right, up, strict=True)
        )
        size = {"pill": 0.92, "hexagon": 0.8}.get(token.shape, 0.66)
        self.model.parts.append(
            Part("decal", (x, y, z), (size, size, 0), self._axes[0], token=token, lit=False)
        )


def targets(land: Area, pieces: Mapping[Hex, Piece], facing: float) -> Targets[int]:
    tile, block = prism_slabs(_TILE, _TILE_HEIGHT), prism_slabs(_BLOCK, _BLOCK_HEIGHT)
    die = cube_slabs(_DIE, facing)
    solids = [(at.area, centre(at, -_TILE_HEIGHT / 2), tile) for at in hexes(land)]
    for at, piece in pieces.items():
        height, slabs = (_DIE, die) if piece.number else (_BLOCK_HEIGHT, block)
        solids.append((at.area, centre(at, height / 2), slabs))
    return Targets(solids)
