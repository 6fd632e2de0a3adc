"""What stands and lies on the island: dice in their plants, thickets, marks and badges."""

import math
from collections.abc import Mapping
from functools import cache

import numpy as np

from privet.games.hexes.gui.scene import marks, plants
from privet.games.hexes.gui.scene.island import TILE_HEIGHT, centre, ground, plain_turf
from privet.games.hexes.rules.board import Board, Piece
from privet.games.hexes.rules.grid import Bitboard, Hex, hexes
from privet.gui.scene.model import FLAT, Model, Part, mesh_part, shadow, turned
from privet.gui.scene.picking import Targets, prism_slabs
from privet.gui.scene.surfaces import Floats, LodMesh, net, surface
from privet.gui.toolkit.geometry import Vector, clamp, ease, ease_out
from privet.gui.toolkit.sprites import Look, Sprite
from privet.gui.toolkit.theme import Colour, Palette

DIE, DIE_HEIGHT = 0.86, 0.48  # it is half sunk in the earth, so that it hides no other hex
_FACE = 0.66  # the flat of its top
_CORNER = 0.53  # from its middle to a rounded corner
_BADGE, _PILL = 0.52, 0.72
_PRUNED = 0.84
_MOTES = 7


def _rounded(half: float, radius: float, height: float, steps: int = 3) -> Floats:
    """A closed square with round corners."""
    points = [
        (x * (half - radius) + radius * math.cos(a), y * (half - radius) + radius * math.sin(a), height)
        for quarter, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for a in np.linspace(0, math.pi / 2, steps) + quarter * math.pi / 2
    ]
    return np.array([*points, points[0]], np.float32)


@cache
def _die(colour: Colour) -> LodMesh:
    half, top = DIE / 2, DIE_HEIGHT
    rings = [
        _rounded(half, 0.19, 0, 4),
        _rounded(half, 0.19, top - 0.08, 4),
        _rounded(half - 0.055, 0.14, top, 4),
    ]
    lid = surface(rings[-1][:-1], [(0, at, at + 1) for at in range(1, 15)], colour)
    slope = net([_rounded(half, 0, 0.1, 1), _rounded(_FACE / 2, 0, top, 1)], colour, [[0.55], [0.95]])
    return LodMesh([net(rings, colour, [[0.42], [0.86], [1.04]]).sunlit(0.3), lid], [slope])


class Pieces:
    """Builds a model. Digits, plants and badges are turned to face a camera at the yaw `facing`."""

    def __init__(self, palette: Palette, looks: tuple[Look, ...], facing: float) -> None:
        self.model = Model(marks.atlas(palette, looks))
        self._looks, self._emblems = looks, [look.sprite for look in looks]
        self._palette, self._shared, self._facing = palette, len(looks) > 1, facing
        self._axes, self._add = turned(FLAT, facing), self.model.parts.append

    def _beside(self, at: Hex, across: float, along: float, height: float) -> Vector:
        (x, y, _), (right, up, _) = centre(at), self._axes
        return x + across * right[0] + along * up[0], y + across * right[1] + along * up[1], height

    def piece(self, at: Hex, piece: Piece) -> None:
        """All of it that `floor` leaves out."""
        if piece.number:
            self._plant(at, piece)
            self._die(at, piece)
        else:
            self._shade(at)

    def floor(self, board: Board, changing: Bitboard, dim: float) -> None:
        """What does not turn to the camera: turf, thickets and the ground under dice."""
        for at, piece in board.pieces().items():
            if not at.area & changing:
                self._ground(at, piece) if piece.number else self._thicket(at)
        covered = (board.blocks | (board.all_dice if self._shared else 0)) & ~changing
        for at in hexes(board.land & ~covered):
            self._add(mesh_part(plain_turf((at.q - at.r) % 3, dim), centre(at)))

    def ghost(self, at: Hex, piece: Piece) -> None:
        """A die that is not yet planted hovers, with nothing round it."""
        self._die(at, piece, 0.9, 0.06)

    def _shade(self, at: Hex, scale: float = 1) -> None:
        self._add(shadow(self._beside(at, 0.08, -0.1, 0.02), 2.1 * scale, 0.5))

    def _thicket(self, at: Hex, scale: float = 1) -> None:
        self._add(mesh_part(plants.thicket((at.q + 2 * at.r) % plants.THICKETS), centre(at), scale))

    def _ground(self, at: Hex, piece: Piece) -> None:
        if self._shared:
            self._add(mesh_part(ground(self._looks[piece.owner].colour), centre(at)))
        else:
            self._add(mesh_part(plants.bed(), centre(at)))

    def _plant(
        self, at: Hex, piece: Piece, scale: float = 1, twist: float = 0, withered: bool = False
    ) -> None:
        """At a table buds and flowers have their owner's colour, and leaves let the ground show."""
        petal = self._looks[piece.owner].colour if self._shared and piece.number >= 5 else None
        scale *= _PRUNED if self._shared and piece.number < 6 else 1
        axes = turned(FLAT, self._facing + twist) if twist else self._axes
        self._add(mesh_part(plants.plant(piece.number, petal, withered), centre(at), scale, axes))

    def _die(self, at: Hex, piece: Piece, scale: float = 1, lift: float = 0) -> None:
        colour, face = self._palette.dice[piece.number], _FACE * scale
        self._add(shadow(self._beside(at, 0.07, -0.09, 0.03), 1.75 * scale, 0.42, self._axes))
        self._add(mesh_part(_die(colour), centre(at, lift), scale, self._axes))
        top, digit = centre(at, lift + DIE_HEIGHT * scale + 0.004), marks.digit(self._palette, piece.number)
        self._add(Part("plate", top, (face, face, 0), self._axes, colour, digit, 1.13))

    def change(self, at: Hex, old: Piece | None, new: Piece | None, share: float) -> None:
        """One hex, this far through any change: what stood there withers, and what comes unfurls."""
        overlap = 0.6 if old and new else 1
        going, coming = clamp(share / overlap), clamp((share - 1 + overlap) / overlap)
        stays = bool(old and new and old.number and new.number)
        if old and going < 1:
            self._wilt(at, old, going, stays)
        if new and coming > 0:
            self._grow(at, new, coming, stays)
        if old and new and stays:
            hop = 4 * share * (1 - share)
            self._ground(at, old if share < 0.5 else new)
            self._die(at, old if share < 0.5 else new, 1 - 0.35 * hop**2, 0.7 * hop)
            if new.number == 1:
                self._scatter(at, share)
        self.emblem(at, old if share < 0.5 else new)

    def _wilt(self, at: Hex, piece: Piece, share: float, die_stays: bool) -> None:
        if not piece.number:
            self._shade(at, 1 - ease(share))
            self._thicket(at, 1 - ease(share))
            return
        self._plant(at, piece, 1 - share**3, -25 * share, withered=share > 0.15)
        if not die_stays:
            self._ground(at, piece)
            self._die(at, piece, 1 - ease(2 * share - 1))

    def _grow(self, at: Hex, piece: Piece, share: float, die_stays: bool) -> None:
        if not piece.number:
            self._shade(at, ease_out(share))
            self._thicket(at, ease_out(share))
            return
        self._plant(at, piece, 0.4 + 0.6 * ease(share), 50 * (1 - ease_out(share)))
        if not die_stays:
            self._ground(at, piece)
            self._die(at, piece, lift=1.4 * (1 - clamp(2 * share)) ** 2)

    def _scatter(self, at: Hex, share: float) -> None:
        """Going to seed."""
        for mote in range(_MOTES):
            angle, out = math.tau * mote / _MOTES + share, 0.35 + 0.6 * ease_out(share)
            place = self._beside(at, out * math.cos(angle), out * math.sin(angle), DIE_HEIGHT + share)
            self._sign(place, 0.17, marks.MOTE, clamp(3 * (1 - share)))

    def _sign(
        self, place: Vector, size: float, sprite: Sprite, opacity: float = 1, yaw: float | None = None
    ) -> None:
        flat, axes = (size, size, 0), self._axes if yaw is None else turned(FLAT, yaw)
        self._add(Part("decal", place, flat, axes, sprite=sprite, opacity=opacity, lit=False, detail="part"))

    def mark(self, at: Hex, sprite: Sprite) -> None:
        """On the ground of a hex."""
        self.dot(at, sprite, 1.9 if sprite.shape == "hexagon" else 0.74)

    def dot(self, at: Hex, sprite: Sprite, size: float = 0.3) -> None:
        self._add(Part("decal", centre(at, 0.035), (size, size, 0), self._axes, sprite=sprite, lit=False))

    def ring(self, at: Hex, sprite: Sprite) -> None:
        """Round a plant: its wash on the ground, and its rim above the leaves."""
        self.mark(at, sprite)
        self._sign(centre(at, 0.3), 1.84, sprite._replace(ground=marks.POINTED.ground))

    def emblem(self, at: Hex, piece: Piece | None) -> None:
        if self._shared and piece and piece.number:
            self._sign(self._beside(at, -0.49, -0.36, DIE_HEIGHT + 0.02), 0.5, self._emblems[piece.owner])

    def fate(self, at: Hex, piece: Piece, becomes: Piece | None) -> None:
        """A die that is about to change hands wears the emblem of its next owner."""
        if becomes and becomes.number == piece.number:
            self.badge(at, self._emblems[becomes.owner])
        else:
            self.badge(at, marks.fate(becomes))

    def arrow(self, start: Hex, end: Hex) -> None:
        """On the side by which a die is about to leave."""
        (x, y, _), (x_end, y_end, _) = centre(start), centre(end)
        way = math.atan2(y_end - y, x_end - x)
        place = x + 0.6 * math.cos(way), y + 0.6 * math.sin(way), DIE_HEIGHT + 0.08
        self._sign(place, _BADGE, marks.MOVES, yaw=-math.degrees(way))

    def badge(self, at: Hex, sprite: Sprite) -> None:
        size = _PILL if sprite.shape == "pill" else _BADGE
        self._sign(self._beside(at, 0.16 * self._shared, -0.58, DIE_HEIGHT + 0.03), size, sprite)


def targets(land: Bitboard, pieces: Mapping[Hex, Piece], facing: float) -> Targets[int]:
    """A die is picked by its shape, a thicket by its heart, and a plant by the tile under it."""
    sides = [
        (math.cos(angle), math.sin(angle), 0.0, _CORNER if step % 2 else DIE / 2)
        for step in range(4)
        for angle in [math.radians(45 * step - facing)]
    ]
    tile, thicket = prism_slabs(1, TILE_HEIGHT), prism_slabs(0.62, DIE_HEIGHT)
    die = [*sides, (0, 0, 1, DIE_HEIGHT / 2)]
    solids = [(at.area, centre(at, -TILE_HEIGHT / 2), tile) for at in hexes(land)]
    for at, piece in pieces.items():
        solids.append((at.area, centre(at, DIE_HEIGHT / 2), die if piece.number else thicket))
    return Targets(solids)
