"""The island's meshes: turf tiles, beaches, shallows and surf.

A hex has radius 1, and the top of the turf is at height 0.
"""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from privet.core.rng import Rng
from privet.games.hexes.rules.grid import DIRECTIONS, Bitboard, Hex, beside_at_least, hex_at, hexes
from privet.gui.scene.camera import Camera
from privet.gui.scene.model import Part, mesh_part
from privet.gui.scene.surfaces import Floats, LazyLodMesh, LodMesh, Surface, net, surface
from privet.gui.toolkit.geometry import Rect, Vector
from privet.gui.toolkit.theme import BLACK, WHITE, Colour, blend, rgb

SEA, DARK_SEA = rgb("175a78"), rgb("0a1a24")
SAND, LAGOON = rgb("ecd9a4"), rgb("5cc4bc")
TILE_HEIGHT = 0.22
SEA_LEVEL = -0.36
_TURF, _DRY_TURF, _FOAM, _STONE = map(rgb, ("66a552", "93bb5c", "f1fbf7", "9b988c"))
_SHALLOWS = tuple(map(rgb, ("86cbb4", "54aeae", "3a929f")))  # the sooner they dry, the paler
_GLOW, _SURF = (0.11, 0.27, 0.2, 0), (0.3, 0.32, 0.3, 0)  # a colour without alpha is added to the sea's
_MEAN_DRYNESS = 0.4
_DIMMING = 0.35  # of the turf and the shallows, in high contrast
_BEACH, _POND_BEACH = 0.46, 0.16  # from the edge of the tiles to the water
_OPEN_SEA = 5  # nothing is modelled farther than this from the coast
_PLAIN_STEP = 4  # while the view turns, the beach keeps every fourth point
_CORNERS = np.radians(np.arange(30, 391, 60))
_ORIGIN = (0, 0, 0)


def centre(at: Hex, height: float = 0) -> Vector:
    return math.sqrt(3) * (at.q + at.r / 2), -1.5 * at.r, height


def on_screen(spot: Bitboard, camera: Camera, height: float = 0) -> Rect:
    """Return a square on the screen that is centred on a hex and as wide as it."""
    at = hex_at(spot)
    middle, east = camera.project([centre(at, height), centre(at._replace(q=at.q + 1), height)])
    return Rect.around(middle, math.dist(middle, east))


def outline(land: Bitboard) -> tuple[Vector, ...]:
    """Return the points that the home view must contain."""
    coast = [centre(at) for at in hexes(land & ~beside_at_least(6, land))]
    margins = (-1.45, 0, SEA_LEVEL), (1.45, 0, SEA_LEVEL), (0, -1.55, SEA_LEVEL), (0, 1.3, 0)
    return tuple((x + dx, y + dy, z) for x, y, _ in coast for dx, dy, z in margins)


def turf(land: Bitboard, dimmed: bool) -> Part:
    return mesh_part(_turf(land, dimmed), _ORIGIN)


def rising_tile(at: Hex, dimmed: bool, height: float) -> Part:
    return mesh_part(_rising_tile(_turf_colour(_MEAN_DRYNESS, dimmed)), centre(at, height))


def beach(land: Bitboard, opacity: float = 1) -> Part:
    return mesh_part(_beach(land), _ORIGIN, opacity=opacity)


def sandbank(at: Hex, opacity: float = 1) -> Part:
    """Return the sand on a hex that the sea has left, before its tile rises."""
    return mesh_part(_sandbank(), centre(at), opacity=opacity)


def sea(land: Bitboard, shallows: Iterable[Bitboard], dimmed: bool) -> list[Part]:
    """Return the shallows, given in the order in which they dry, and the pale water around everything."""
    areas = tuple(shallows)
    # Only a part with an opacity below 1 is blended with what lies behind it.
    water = mesh_part(_water(land | sum(areas)), _ORIGIN, opacity=0.99)
    return [mesh_part(_shallows(areas, dimmed), _ORIGIN), water]


def _size(land: Bitboard) -> float:
    return 2 * (_OPEN_SEA + max(abs(each) for at in hexes(land) for each in centre(at)))


def _ring(radius: float, height: float) -> Floats:
    return np.stack([radius * np.cos(_CORNERS), radius * np.sin(_CORNERS), np.full(7, height)], 1)


def _hexagon(colour: Colour, radius: float, height: float) -> Surface:
    triangles = [(0, corner, corner + 1) for corner in range(1, 5)]
    return surface(_ring(radius, height)[:6], triangles, colour, 1 + 0.035 * np.sin(_CORNERS[:6] - 0.6))


def _moved(shape: Surface, at: Hex, colour: Colour = WHITE) -> Surface:
    """Return a tinted copy of a shape on a hex. This is much faster than modelling each one afresh."""
    points = shape.points + np.array(centre(at), np.float32)
    return shape._replace(points=points, colours=shape.colours * np.array(colour, np.float32))


@cache
def white_tile() -> list[Surface]:
    rings = [_ring(1, -TILE_HEIGHT), _ring(1, -0.05), _ring(0.965, -0.015), _ring(0.925, 0)]
    return [net(rings, WHITE, [[0.45], [0.55], [0.92], [1.0]]).sunlit(0.4), _hexagon(WHITE, 0.925, 0)]


@cache
def _sandbank() -> LodMesh:
    return LodMesh([_hexagon(SAND, 1, 0.01 - TILE_HEIGHT).shaded(0.92)])


def _turf_colour(dryness: float, dimmed: bool, shade: float = 0) -> Colour:
    return blend(blend(_TURF, _DRY_TURF, dryness), BLACK, _DIMMING * dimmed + shade)


@cache
def _rising_tile(green: Colour) -> LodMesh:
    return LodMesh([_moved(each, Hex(0, 0), green) for each in white_tile()])


@lru_cache(maxsize=2)
def _turf(land: Bitboard, dimmed: bool) -> LodMesh:
    flat, green = _hexagon(WHITE, 1, 0), _turf_colour(_MEAN_DRYNESS, dimmed)
    tiles = hexes(land)
    plain = [_moved(flat, at, green).shaded(1.05 - 0.06 * ((at.q - at.r) % 3)) for at in tiles]
    return LazyLodMesh(_size(land), lambda: [each for at in tiles for each in _tile(at, dimmed)], plain)


def _tile(at: Hex, dimmed: bool) -> list[Surface]:
    """Return a tile and its grass. The green varies slowly over the island, and between neighbours."""
    x, y, _ = centre(at)
    dryness = _MEAN_DRYNESS + 0.2 * math.sin(0.45 * x + 0.3 * y) + 0.2 * math.sin(0.5 * y - 1)
    green = _turf_colour(dryness, dimmed, 0.025 * ((at.q - at.r) % 3))
    blades = [(dx - 0.03, 0, 0.005, dx + 0.03, 0, 0.005, 2.2 * dx, 0.1, 0.2) for dx in (-0.06, 0, 0.06)]
    tuft, rng = surface(blades, range(9), green, [0.68, 0.68, 0.95] * 3), Rng("tufts", *at)
    places = [(x + rng.fraction() - 0.5, y + rng.fraction() - 0.6, 0) for _ in range(rng.below(3))]
    return [_moved(each, at, green) for each in white_tile()] + [tuft.placed(0, each) for each in places]


@lru_cache(maxsize=2)
def _shallows(areas: tuple[Bitboard, ...], dimmed: bool) -> LodMesh:
    shape, tiles = _hexagon(WHITE, 0.93, SEA_LEVEL - 0.02), []
    for order, area in enumerate(areas):
        colour = blend(_SHALLOWS[min(order, len(_SHALLOWS) - 1)], DARK_SEA, _DIMMING * dimmed)
        tiles += [_moved(shape, at, colour) for at in hexes(area)]
    return LodMesh(tiles, tiles)


def _coasts(land: Bitboard) -> list[Floats]:
    """Return each coast as a smooth closed line along the tiles' edges, with the land on its left."""
    steps = list(DIRECTIONS.values())

    def beyond(at: Hex, side: int) -> Hex:
        return Hex(at.q + steps[side % 6][0], at.r + steps[side % 6][1])

    edges = [(at, side) for at in hexes(land) for side in range(6) if not beyond(at, side).area & land]
    coasts = []
    while edges:
        (at, side), line = edges[0], []
        while (at, side) in edges:
            edges.remove((at, side))
            line.append(np.add(centre(at), centre(beyond(at, side))) / 2)
            ahead = beyond(at, side + 1)
            at, side = (ahead, (side - 1) % 6) if ahead.area & land else (at, (side + 1) % 6)
        coasts.append(_smoothed(np.array(line, np.float32).repeat(3, axis=0), 4))
    return coasts


def _is_pond(coast: Floats) -> bool:
    """Return whether the coast runs clockwise, and so has the water inside it."""
    (x, y, _), (next_x, next_y, _) = coast.T, np.roll(coast, -1, 0).T
    return bool((x * next_y - y * next_x).sum() < 0)


def _smoothed(line: Floats, times: int) -> Floats:
    for _ in range(times):
        around = np.concatenate([line[-1:], line, line[:1]])
        line = np.multiply(around[:-2] + line + line + around[2:], 0.25)
    return line


def _offshore(coast: Floats, distance: float, height: float, ripple: float = 0) -> Floats:
    """Return a closed line that follows the coast at about this distance."""
    line = _smoothed(coast, int(14 * max(0, distance - 0.4)))
    ahead = np.roll(line, -1, 0) - np.roll(line, 1, 0)
    outward = ahead[:, [1, 0, 2]] * (1, -1, 0) / (np.linalg.norm(ahead, axis=1, keepdims=True) + 1e-9)
    x, y, _ = line.T
    bends = 0.14 * min(0.5, distance) * (np.sin(0.9 * x + 0.5 * y) + 0.7 * np.sin(1.3 * y - 0.7 * x + 1))
    ripples = ripple * np.sin(2.3 * x + 5 * distance) * np.cos(2.1 * y)
    line = line + outward * (distance + bends + ripples)[:, None] + (0, 0, height)
    return np.concatenate([line, line[:1]], dtype=np.float32)


@lru_cache(maxsize=2)
def _beach(land: Bitboard) -> LodMesh:
    coasts = [(coast, _POND_BEACH if _is_pond(coast) else _BEACH) for coast in _coasts(land)]
    plain = []
    for coast, width in coasts:
        kept = [*range(0, len(coast), _PLAIN_STEP), 0]
        lines = [_offshore(coast, width, SEA_LEVEL)[kept], _offshore(coast, -0.4, -TILE_HEIGHT)[kept]]
        plain.append(net(lines, SAND, 0.94))
    return LazyLodMesh(_size(land), lambda: [each for coast in coasts for each in _shore(*coast)], plain)


def _shore(coast: Floats, width: float) -> list[Surface]:
    """Return bands of lagoon, foam and sand. They are listed from the bottom up, so that they can fade in."""
    lagoon = [_offshore(coast, width + out, SEA_LEVEL - 0.03, 0.15 * out) for out in (0.4, -0.1)]
    foam = [_offshore(coast, width + out, SEA_LEVEL - 0.01, 0.4 * out) for out in (0.1, -0.12)]
    slope = (width, SEA_LEVEL), (width - 0.16, SEA_LEVEL + 0.08), (-0.4, -TILE_HEIGHT)
    sand = net([_offshore(coast, *each) for each in slope], SAND, [[0.82], [1.0], [0.86]])
    return [net(lagoon, LAGOON, [[0.84], [1.1]]), net(foam, _FOAM), sand, *_pebbles(coast, width)]


def _pebbles(coast: Floats, width: float) -> list[Surface]:
    pebbles = []
    for x, y, z in _offshore(coast, width - 0.1, SEA_LEVEL + 0.03)[::3].tolist():
        rng = Rng("pebbles", round(x), round(y))  # seeded by place, so that they stay when the island grows
        for _ in range(0 if rng.below(9) else 1 + rng.below(3)):
            size = 0.08 + 0.12 * rng.fraction()
            rings = [_ring(size, 0), _ring(0.7 * size, size), _ring(0, 1.2 * size)]
            stone = net(rings, _STONE, [[0.6], [1.0], [1.1]]).placed(60 * rng.fraction()).sunlit()
            pebbles.append(
                stone.placed(0, (x + 0.4 * rng.fraction() - 0.2, y + 0.4 * rng.fraction() - 0.2, z))
            )
    return pebbles


@lru_cache(maxsize=2)
def _water(land: Bitboard) -> LodMesh:
    def surfaces() -> list[Surface]:
        coasts = [coast for coast in _coasts(land) if not _is_pond(coast)]
        return [_glow(land), *(_surf(coast, distance) for coast in coasts for distance in (1.25, 2.1))]

    return LazyLodMesh(_size(land), surfaces)


def _surf(coast: Floats, distance: float) -> Surface:
    """Return a broken white line. Farther out it is fainter and has longer gaps."""
    lines = [_offshore(coast, each, SEA_LEVEL - 0.04, 0.09) for each in (distance + 0.07, distance)]
    dashes = np.clip(2.2 * np.sin(np.arange(len(coast) + 1) * 0.5 / distance) - distance + 1.25, 0, 1)
    return net(lines, _SURF, dashes * 1.25 / distance)


def _glow(land: Bitboard) -> Surface:
    """Return a grid over the sea that is brighter the more land is near."""
    centres = np.array([centre(at, SEA_LEVEL - 0.05) for at in hexes(land)])
    (left, bottom, z), (right, top, _) = centres.min(axis=0), centres.max(axis=0)
    xs, ys = (
        np.arange(low - _OPEN_SEA, high + _OPEN_SEA, 0.9) for low, high in ((left, right), (bottom, top))
    )
    points = np.array([[(x, y, z) for x in xs] for y in ys])
    squared_distances = ((points[:, :, None] - centres) ** 2).sum(axis=3)
    grid = net(points, _GLOW, 1 - np.exp(-0.7 * np.exp(-squared_distances / 5).sum(axis=2)))
    return grid._replace(triangles=grid.triangles[grid.shades[grid.triangles].max(axis=1) > 0.02])
