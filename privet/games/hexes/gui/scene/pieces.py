"""Builds the models of what stands and lies on the island: dice, plants, thickets, marks and badges."""

import math
from collections.abc import Mapping
from functools import cache

import numpy as np

from privet.games.hexes.gui.scene import marks, plants
from privet.games.hexes.gui.scene.island import TILE_HEIGHT, centre
from privet.games.hexes.gui.scene.marks import PieceStyle
from privet.games.hexes.rules.board import Board, Piece
from privet.games.hexes.rules.grid import Bitboard, Hex, hexes
from privet.gui.scene.model import FLAT, Model, Part, mesh_part, shadow, turned
from privet.gui.scene.picking import Slab, Targets, prism_slabs
from privet.gui.scene.surfaces import Floats, LodMesh, net, surface
from privet.gui.toolkit.geometry import Vector, clamp, ease, ease_out
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import CLEAR, Colour

DIE, DIE_HEIGHT = 0.96, 0.4  # a die is half sunk in the earth, so that it hides no other hex
_FACE = 0.77  # the width of the flat part of its top
_CORNER = 0.6  # from its middle to a rounded corner
_BEVEL_WIDTH, _BEVEL_HEIGHT = 0.055, 0.08
_BADGE, _WIDE_BADGE = 0.54, 0.76


def _rounded_square(half: float, radius: float, height: float, steps: int) -> Floats:
    points = [
        (x * (half - radius) + radius * math.cos(a), y * (half - radius) + radius * math.sin(a), height)
        for quarter, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for a in np.linspace(0, math.pi / 2, steps) + quarter * math.pi / 2
    ]
    return np.array([*points, points[0]], np.float32)


@cache
def die_mesh(colour: Colour) -> LodMesh:
    half, top = DIE / 2, DIE_HEIGHT
    profile = (half, 0.19, 0), (half, 0.19, top - _BEVEL_HEIGHT), (half - _BEVEL_WIDTH, 0.14, top)
    rings = [_rounded_square(size, radius, height, steps=4) for size, radius, height in profile]
    lid = surface(rings[-1][:-1], [(0, at, at + 1) for at in range(1, 15)], colour)
    plain = [_rounded_square(half, 0, 0.1, steps=1), _rounded_square(_FACE / 2, 0, top, steps=1)]
    sides = net(rings, colour, [[0.5], [0.86], [1.04]]).sunlit(0.3)
    return LodMesh([sides, lid], [net(plain, colour, [[0.55], [0.95]])])


class Pieces:
    """Collects parts in `model`. Digits, plants and badges face a camera whose yaw is `facing`."""

    def __init__(self, style: PieceStyle, facing: float) -> None:
        self.model = Model(marks.atlas(style))
        self._style, self._facing = style, facing
        self._axes, self._add = turned(FLAT, facing), self.model.parts.append

    def _beside(self, at: Hex, across: float, along: float, height: float) -> Vector:
        """Return a point to the right of and beyond the middle of a hex, as the camera sees it."""
        (x, y, _), (right, up, _) = centre(at), self._axes
        return x + across * right[0] + along * up[0], y + across * right[1] + along * up[1], height

    def floor(self, board: Board, changing: Bitboard) -> None:
        """Add what need not face the camera: thickets and the soil under dice."""
        for at, piece in board.pieces().items():
            if not at.area & changing:
                self._soil(at) if piece.number else self._thicket(at)

    def piece(self, at: Hex, piece: Piece) -> None:
        """Add all of a piece that `floor` leaves out."""
        if piece.number:
            self._plant(at, piece)
            self.die(at, piece)
        else:
            self._thicket_shadow(at)

    def flower(self, at: Hex, owner: int) -> None:
        self._add(shadow(self._beside(at, 0.07, -0.09, 0.03), 2, 0.42))
        self._add(mesh_part(plants.flower(self._style.petal(Piece(6, owner))), centre(at)))

    def _thicket_shadow(self, at: Hex, scale: float = 1) -> None:
        self._add(shadow(self._beside(at, 0.08, -0.1, 0.02), 2.1 * scale, 0.5))

    def _thicket(self, at: Hex, scale: float = 1) -> None:
        self._add(mesh_part(plants.thicket((at.q + 2 * at.r) % plants.THICKETS), centre(at), scale))

    def _soil(self, at: Hex) -> None:
        self._add(mesh_part(plants.soil(), centre(at)))

    def _plant(
        self, at: Hex, piece: Piece, scale: float = 1, twist: float = 0, withered: bool = False
    ) -> None:
        axes = turned(FLAT, self._facing + twist) if twist else self._axes
        mesh = plants.plant(piece.number, self._style.petal(piece), withered)
        self._add(mesh_part(mesh, centre(at), scale, axes))

    def die(self, at: Hex, piece: Piece, scale: float = 1, lift: float = 0) -> None:
        colour, face, top = self._style.die(piece), _FACE * scale, lift + DIE_HEIGHT * scale
        self._add(shadow(self._beside(at, 0.07, -0.09, 0.03), 1.75 * scale, 0.42, self._axes))
        self._add(mesh_part(die_mesh(colour), centre(at, lift), scale, self._axes))
        digit = marks.digit(piece.number, colour)
        self._add(Part("plate", centre(at, top + 0.004), (face, face, 0), self._axes, colour, digit, 1.13))
        if self._style.at_table:
            corner = self._beside(at, -0.47 * scale, -0.34 * scale, top + 0.02)
            self._sign(corner, 0.52 * scale, self._style.looks[piece.owner].sprite)

    def change(self, at: Hex, old: Piece | None, new: Piece | None, progress: float) -> None:
        """Add a hex part way through a change: the old plant withers, and then the new one grows."""
        share = 0.6 if old and new else 1  # of the time, for each of the two
        going, coming = clamp(progress / share), clamp((progress - 1 + share) / share)
        die_stays = bool(old and new and old.number and new.number)
        if old and going < 1:
            self._wither(at, old, going, die_stays)
        if new and coming > 0:
            self._grow(at, new, coming, die_stays)
        if old and new and die_stays:
            hop = 4 * progress * (1 - progress)
            self._soil(at)
            self.die(at, old if progress < 0.5 else new, 1 - 0.35 * hop**2, 0.7 * hop)

    def _wither(self, at: Hex, piece: Piece, progress: float, die_stays: bool) -> None:
        if not piece.number:
            self._thicket_shadow(at, 1 - ease(progress))
            self._thicket(at, 1 - ease(progress))
            return
        self._plant(at, piece, 1 - progress**3, -25 * progress, withered=progress > 0.15)
        if not die_stays:
            self._soil(at)
            self.die(at, piece, 1 - ease(2 * progress - 1))

    def _grow(self, at: Hex, piece: Piece, progress: float, die_stays: bool) -> None:
        if not piece.number:
            self._thicket_shadow(at, ease_out(progress))
            self._thicket(at, ease_out(progress))
            return
        self._plant(at, piece, 0.4 + 0.6 * ease(progress), 50 * (1 - ease_out(progress)))
        if not die_stays:
            self._soil(at)
            self.die(at, piece, lift=1.4 * (1 - clamp(2 * progress)) ** 2)

    def _sign(self, place: Vector, size: float, sprite: Sprite, yaw: float | None = None) -> None:
        axes = self._axes if yaw is None else turned(FLAT, yaw)
        self._add(Part("decal", place, (size, size, 0), axes, sprite=sprite, lit=False, detail="part"))

    def mark(self, at: Hex, sprite: Sprite) -> None:
        """Lay a mark on the ground of a hex."""
        size = 1.86 if sprite.shape == "hexagon" else 0.74
        self._add(Part("decal", centre(at, 0.035), (size, size, 0), self._axes, sprite=sprite, lit=False))

    def ring(self, at: Hex, sprite: Sprite) -> None:
        """Mark a hex that has a plant on it. The mark's rim is repeated above the leaves."""
        self.mark(at, sprite)
        self._sign(centre(at, 0.22), 1.8, sprite._replace(ground=CLEAR))

    def fate(self, at: Hex, piece: Piece, becomes: Piece | None) -> None:
        """Show what a die is about to become. One that only changes owner gets the new owner's emblem."""
        taken_over = becomes and becomes.number == piece.number
        self.badge(
            at, self._style.looks[becomes.owner].sprite if becomes and taken_over else marks.fate(becomes)
        )

    def arrow(self, start: Hex, end: Hex) -> None:
        """Put an arrow on the side by which a die is about to leave."""
        (x, y, _), (end_x, end_y, _) = centre(start), centre(end)
        angle = math.atan2(end_y - y, end_x - x)
        place = x + 0.6 * math.cos(angle), y + 0.6 * math.sin(angle), DIE_HEIGHT + 0.08
        self._sign(place, _BADGE, marks.MOVES, yaw=-math.degrees(angle))

    def badge(self, at: Hex, sprite: Sprite) -> None:
        size = _WIDE_BADGE if sprite.shape == "pill" else _BADGE
        self._sign(self._beside(at, 0.17 * self._style.at_table, -0.64, DIE_HEIGHT + 0.03), size, sprite)


def targets(land: Bitboard, pieces: Mapping[Hex, Piece], facing: float) -> Targets[int]:
    """Return the solids that a click can hit: tiles, dice and the middles of thickets, but no leaves."""
    tile, thicket = prism_slabs(1, TILE_HEIGHT), prism_slabs(0.62, DIE_HEIGHT)
    die: list[Slab] = [(0, 0, 1, DIE_HEIGHT / 2)]
    slope = math.atan2(_BEVEL_WIDTH, _BEVEL_HEIGHT)
    out, up = math.cos(slope), math.sin(slope)
    for step, reach in enumerate([DIE / 2, _CORNER] * 2):
        x, y = math.cos(math.radians(45 * step - facing)), math.sin(math.radians(45 * step - facing))
        to_bevel = out * reach + up * (DIE_HEIGHT / 2 - _BEVEL_HEIGHT)
        die += [(x, y, 0, reach), (out * x, out * y, up, to_bevel), (out * x, out * y, -up, to_bevel)]
    solids = [(at.area, centre(at, -TILE_HEIGHT / 2), tile) for at in hexes(land)]
    for at, piece in pieces.items():
        solids.append((at.area, centre(at, DIE_HEIGHT / 2), die if piece.number else thicket))
    return Targets(solids)
