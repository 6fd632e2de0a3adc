"""The island: turf tiles, a beach and the shallows. A hex has radius 1, and its top is at height 0."""

import math
from functools import cache, lru_cache

import numpy as np

from privet.core.rng import Rng
from privet.games.hexes.rules.grid import DIRECTIONS, Bitboard, Hex, beside_at_least, hex_at, hexes
from privet.gui.scene.camera import Camera
from privet.gui.scene.model import Part, mesh_part
from privet.gui.scene.surfaces import Floats, LazyLodMesh, LodMesh, Surface, joined, net, surface
from privet.gui.toolkit.geometry import Point, Vector
from privet.gui.toolkit.theme import WHITE, Colour, blend, rgb

SEA, DARK_SEA = rgb("17506a"), rgb("0a1a24")
TILE_HEIGHT = 0.16
_SEA_LEVEL = -0.34
_TURF, _DRY_TURF, SAND, _FOAM, LAGOON = map(rgb, ("689f55", "8cb35c", "e2cf9a", "e9f7f2", "58bcb4"))
_STONE = rgb("9b988c")
_GLOW = (0.16, 0.4, 0.33, 0)  # with no alpha it is added to the sea, and can fade to nothing
_BEACH = 0.62  # from the tiles' edge to the water
_OPEN_SEA = 4  # so far from the coast, nothing is modelled
_PLAIN_STEP = 6  # while the view turns, the beach keeps one point in so many
_AROUND = np.radians(np.arange(30, 391, 60))
_LID = [(0, at, at + 1) for at in range(1, 5)]


def centre(at: Hex, height: float = 0) -> Vector:
    return math.sqrt(3) * (at.q + at.r / 2), -1.5 * at.r, height


def on_screen(spot: Bitboard, camera: Camera) -> tuple[Point, Point, float]:
    """A hex's middle, a place above the digit of its die, and its width."""
    at = hex_at(spot)
    (x, y), east = camera.project([centre(at), centre(at._replace(q=at.q + 1))])
    width = math.dist((x, y), east)
    return (x, y), (x, y - 0.48 * width), width


def outline(land: Bitboard) -> tuple[Vector, ...]:
    """The points that the home view must hold."""
    rim = [centre(at) for at in hexes(land & ~beside_at_least(6, land))]
    reach = (-1.55, -1.65, _SEA_LEVEL), (1.55, 1.6, 0)
    return tuple((x + dx, y + dy, z) for x, y, _ in rim for dx, dy, z in reach)


def _ring(radius: float, height: float) -> Floats:
    return np.stack([radius * np.cos(_AROUND), radius * np.sin(_AROUND), 0 * _AROUND + height], 1)


def _tile(colour: Colour, top: float = 0) -> Surface:
    lip = net(
        [_ring(1, -TILE_HEIGHT), _ring(0.975, top - 0.04), _ring(0.925, top)], colour, [[0.5], [0.92], [1.0]]
    )
    return joined([lip.sunlit(0.4), _lid(colour, 0.925, top)])


def _lid(colour: Colour, radius: float, top: float) -> Surface:
    return surface(_ring(radius, top)[:6], _LID, colour, 1 + 0.035 * np.sin(_AROUND[:6] - 0.6))


@cache
def ground(colour: Colour) -> LodMesh:
    """A tile in its owner's colour, laid over the turf."""
    return LodMesh([_tile(colour, 0.012).placed(0, (0, 0, 0.004))], [_lid(colour, 1, 0.016)])


@cache
def plain_turf(third: int, dim: float) -> LodMesh:
    """While the view turns the island has no tiles, and one of these lies only where turf shows."""
    colour = blend(blend(_TURF, _DRY_TURF, 0.4), (0, 0, 0, 1), dim)
    return LodMesh([], [_lid(colour, 1, 0).shaded(0.94 + 0.06 * third)])


def _coasts(land: Bitboard) -> list[Floats]:
    """Each coast as a closed line through the middles of the tiles' edges, with the land on its left."""
    steps = list(DIRECTIONS.values())

    def towards(at: Hex, side: int) -> Hex:
        return Hex(at.q + steps[side % 6][0], at.r + steps[side % 6][1])

    edges = {(at, side): None for at in hexes(land) for side in range(6) if not towards(at, side).area & land}
    coasts = []
    while edges:
        (at, side), line = next(iter(edges)), []
        while edges.pop((at, side), 1) is None:
            line.append(np.add(centre(at), centre(towards(at, side))) / 2)
            ahead = towards(at, side + 1)
            at, side = (ahead, (side - 1) % 6) if ahead.area & land else (at, (side + 1) % 6)
        coasts.append(np.array(line, np.float32))
    return coasts


def _smoothed(line: Floats, times: int) -> Floats:
    for _ in range(times):
        around = np.concatenate([line[-1:], line, line[:1]])
        line = np.multiply(around[:-2] + line + line + around[2:], 0.25)
    return line


def _offshore(coast: Floats, distance: float, height: float, wave: float = 0) -> Floats:
    """A closed line so far out from a coast, which bays and headlands bend."""
    line = _smoothed(coast, 2 + int(14 * max(0, distance - 0.5)))
    ahead = np.roll(line, -1, 0) - np.roll(line, 1, 0)
    out = ahead[:, [1, 0, 2]] * (1, -1, 0) / (np.linalg.norm(ahead, axis=1, keepdims=True) + 1e-9)
    x, y, _ = line.T
    bend = np.sin(0.9 * x + 0.5 * y) + 0.7 * np.sin(1.3 * y - 0.7 * x + 1)
    ripple = np.sin(2.3 * x + 5 * distance) * np.cos(2.1 * y)
    line = line + out * (distance + (0.09 * bend + wave * ripple) * (distance > 0))[:, None] + (0, 0, height)
    return np.concatenate([line, line[:1]], dtype=np.float32)


def _shore(coast: Floats, fine: bool) -> list[Surface]:
    def band(colour: Colour, *lines: tuple[float, float, float, float]) -> Surface:
        """From the sea inwards: each line's distance, height, ripple and shade."""
        kept = [*range(0, len(coast), 1 if fine else _PLAIN_STEP), 0]
        rows = [_offshore(coast, *line[:3])[kept] for line in lines]
        return net(rows, colour, [[line[3]] for line in lines])

    beach = [(_BEACH, _SEA_LEVEL, 0, 0.8), (_BEACH - 0.2, -0.24, 0, 1), (-0.4, -TILE_HEIGHT, 0, 0.92)]
    if not fine:
        return [band(SAND, (*beach[0][:3], 0.95), beach[2])]
    low = _SEA_LEVEL - 0.01
    return [
        band(SAND, *beach),
        *_pebbles(coast),
        band(_FOAM, (_BEACH + 0.09, low, 0.04, 1), (_BEACH - 0.15, low, 0, 1)),
        band(LAGOON, (_BEACH + 0.42, low - 0.01, 0.08, 0.86), (_BEACH - 0.1, low - 0.01, 0, 1.1)),
    ]


def _pebbles(coast: Floats) -> list[Surface]:
    rng, found = Rng("pebbles", len(coast)), []
    for spot in _offshore(coast, _BEACH - 0.12, _SEA_LEVEL + 0.02):
        for _ in range(0 if rng.below(17) else 1 + rng.below(3)):
            size, shift = 0.07 + 0.11 * rng.fraction(), (0.4 * rng.fraction() - 0.2 for _ in "xy")
            rings = [_ring(size, 0), _ring(0.7 * size, size), _ring(0, 1.2 * size)]
            stone = net(rings, _STONE, [[0.6], [1.0], [1.1]]).placed(60 * rng.fraction()).sunlit()
            found.append(stone.placed(0, np.add(spot, (*shift, 0))))
    return found


def _shallows(coast: Floats) -> list[Surface]:
    (x, y, _), (x_next, y_next, _) = coast.T, np.roll(coast, -1, 0).T
    if (x * y_next - y * x_next).sum() < 0:  # a lake, in which the shallows of opposite shores would overlap
        return [net([_offshore(coast, each, _SEA_LEVEL - 0.04) for each in (1.9, _BEACH)], _GLOW, [[0], [1]])]
    glow = [_offshore(coast, distance, _SEA_LEVEL - 0.04) for distance in (3.4, 2, _BEACH)]
    surf = [_offshore(coast, distance, _SEA_LEVEL - 0.03, 0.09) for distance in (1.5, 1.44)]
    broken = np.clip(2.2 * np.sin(np.arange(len(coast) + 1) * 0.42), 0, 1)
    return [net(glow, _GLOW, [[0.0], [0.26], [1.0]]), net(surf, (0.3, 0.32, 0.3, 0), broken)]


def _tufts(at: Hex, colour: Colour) -> list[Surface]:
    """A few blades of grass, on some of the tiles."""
    rng = Rng("tufts", *at)
    blades = [
        (x - 0.022, 0, 0.005, x + 0.022, 0, 0.005, 2.4 * x, 0.17 - abs(x), 0.008) for x in (-0.045, 0, 0.045)
    ]
    tuft = surface(blades, range(9), colour, [0.8, 0.8, 0.92] * 3)
    spots = [(rng.fraction() - 0.5, rng.fraction() - 0.6, 0) for _ in range(rng.below(3))]
    return [tuft.placed(0, np.add(centre(at), spot)) for spot in spots]


def _ashore(land: Bitboard, coasts: list[Floats], dim: float) -> list[Surface]:
    shape, surfaces = _tile(WHITE), []
    for at in hexes(land):
        x, y, _ = centre(at)
        # Meadows drift from lush to dry, and no two neighbours are quite the same green.
        turf = blend(_TURF, _DRY_TURF, 0.4 + 0.2 * math.sin(0.45 * x + 0.3 * y) + 0.2 * math.sin(0.5 * y - 1))
        turf, third = blend(turf, (0, 0, 0, 1), dim), (at.q - at.r) % 3 - 1
        points, colours = (
            shape.points + np.array((x, y, 0), np.float32),
            shape.colours * np.array(turf, np.float32),
        )
        surfaces.append(Surface(points, colours, shape.shades * (1 + 0.022 * third), shape.triangles))
        surfaces += _tufts(at, turf)
    return surfaces + [each for coast in coasts for each in _shore(coast, fine=True)]


@lru_cache(maxsize=4)
def island(land: Bitboard, dim: float = 0) -> list[Part]:
    """`dim` darkens the turf, for high contrast."""
    coasts = [_smoothed(coast.repeat(3, axis=0), 2) for coast in _coasts(land)]
    size = 2 * (_OPEN_SEA + max(float(abs(coast).max()) for coast in coasts))
    beaches = [each for coast in coasts for each in _shore(coast, fine=False)]
    ashore = LazyLodMesh(size, lambda: _ashore(land, coasts, dim), beaches)
    water = LazyLodMesh(size, lambda: [each for coast in coasts for each in _shallows(coast)])
    # A part that is not quite opaque is blended with what lies behind it.
    return [mesh_part(ashore, (0, 0, 0)), mesh_part(water, (0, 0, 0), opacity=0.99)]
