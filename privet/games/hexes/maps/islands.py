"""Drawing an island for a game of seasons.

A seed must give the same island in every release, because codes and the daily game hold only the seed. So
nothing here may change, the sizes included, and all the arithmetic is on integers.
"""

from collections.abc import Callable
from itertools import count
from typing import Any

from privet.core.rng import Rng
from privet.games.hexes.maps.shaped import ShapedMap, drawing_of
from privet.games.hexes.rules.grid import (
    DIRECTIONS,
    WORLD,
    Bitboard,
    Hex,
    beside_at_least,
    hex_at,
    hexes,
    iter_bits,
    neighbours,
    step,
)
from privet.i18n.language import N_

ISLAND_NAME = N_("New island")
# By the number of players: the hexes that are dry at the start, and how many each later season adds.
_SIZES = {1: (34, 20), 2: (44, 22), 3: (56, 26), 4: (68, 30)}
_MOST_HEXES = 200  # a larger island would be a plain hexagon, since it would fill the largest map

Cost = Callable[[Bitboard], int]  # of a hex; the cheapest hexes are taken first


def land_sizes(seasons: int, players: int) -> list[int]:
    """How many hexes are dry in each season, apart from an islet that has not yet joined."""
    first, added = _SIZES[players]
    added = min(added, (_MOST_HEXES - first) // (seasons - 1))
    return [first + added * season for season in range(seasons)]


def draw_island(seed: int, seasons: int, players: int) -> dict[str, Any]:
    """The island for this seed, as a record stores a map."""
    sizes = land_sizes(seasons, players)
    for attempt in count():
        rng = Rng(seed, "island", attempt)
        land, islet = _outline(rng, sizes[-1])
        if not _is_well_shaped(land, sizes[-1]):
            continue
        if dry := _dry_by_season(rng, land, islet, sizes, players):
            break
    shallows = {season: dry[season - 1] & ~dry[season - 2] for season in range(2, seasons + 1)}
    return {"name": ISLAND_NAME, "rows": drawing_of(land, shallows)}


def is_drawn(shape: ShapedMap, seasons: int, players: int) -> bool:
    """Whether a map has the name and the size of the islands that are drawn for such a game."""
    return shape.name == ISLAND_NAME and shape.land.bit_count() == land_sizes(seasons, players)[-1]


def _outline(rng: Rng, size: int) -> tuple[Bitboard, Bitboard]:
    """All the land of the last season, and the part of it that begins as an islet."""
    cost = _hills(rng, size)
    islet_size = 5 + rng.below(3) + size // 60 if size > 60 and rng.below(5) < 2 else 0
    land = _grow(min(iter_bits(WORLD), key=cost), WORLD, size * 9 // 10 - islet_size, cost)
    water = 0
    for _ in range(1 + rng.below(2) + size // 130):
        water |= _bay(rng, land & ~water)
    land = _largest_part(land & ~water)
    for _ in range(1 + rng.below(2)):
        headland = _headland(rng, land) & ~water
        land |= headland
        water |= neighbours(headland) & ~land & ~beside_at_least(4, land)
    for _ in range(rng.below(3) + size // 130):
        water |= _pond(rng, land & ~water)
    land &= ~water
    islet, causeway = _islet(rng, land, islet_size) if islet_size else (0, 0)
    land |= islet | causeway
    water |= neighbours(neighbours(islet))
    land &= beside_at_least(2, land)
    return _grow(land, WORLD & ~water, size, cost), islet & land


def _hills(rng: Rng, size: int) -> Cost:
    """A chain of round hills from west to east. Where two hills barely overlap, the island has a neck."""
    number = 2 + rng.below(2) + (size > 120)
    half_width = min(6 + size // 18 + rng.below(3), 15)
    hills = []
    for at in range(number):
        column = half_width * (2 * at - number + 1) // (number - 1)
        row = rng.below(5) - 2
        hills.append((Hex((column - row) // 2, row).area or Hex(column // 2, 0).area, 6 + rng.below(9)))
    noise = {spot: 90 + rng.below(20) for spot in iter_bits(WORLD)}
    heights = {
        spot: noise[spot] * sum(1000 * bulk // (40 + _squared_distance(spot, top)) for top, bulk in hills)
        for spot in noise
    }
    return lambda spot: -heights[spot]


def _bay(rng: Rng, land: Bitboard) -> Bitboard:
    """Water that reaches inland from the coast, wide at its mouth."""
    mouth, inland = _coast_spot(rng, land, inwards=True)
    return _tongue(rng, mouth, inland, 2 + rng.below(2)) | neighbours(mouth)


def _headland(rng: Rng, land: Bitboard) -> Bitboard:
    root, outwards = _coast_spot(rng, land, inwards=False)
    return _tongue(rng, root, outwards, 3 + rng.below(2))


def _coast_spot(rng: Rng, land: Bitboard, inwards: bool) -> tuple[Bitboard, str]:
    """A hex of the coast, and a direction from it that leads well inland or out to open sea."""
    coast = land & neighbours(WORLD & ~land)
    goal = land & ~coast if inwards else WORLD & ~neighbours(land)
    choices = [(spot, way) for spot in iter_bits(coast) for way in DIRECTIONS if _away(spot, way, 3) & goal]
    return rng.pick(choices) if choices else (0, "e")


def _tongue(rng: Rng, start: Bitboard, direction: str, length: int) -> Bitboard:
    """A strip two hexes wide, with a pointed end."""
    ways = list(DIRECTIONS)
    side = ways[(ways.index(direction) + rng.pick((1, -1))) % len(ways)]
    spine = sum(_away(start, direction, distance) for distance in range(length))
    return spine | step(spine, direction) | step(spine, side)


def _pond(rng: Rng, land: Bitboard) -> Bitboard:
    deep = _inland(_inland(land))
    if not deep:
        return 0
    centre = rng.pick(list(iter_bits(deep)))
    return _grow(centre, deep, 1 + rng.below(4), _nearness(rng, centre))


def _islet(rng: Rng, land: Bitboard, size: int) -> tuple[Bitboard, Bitboard]:
    """A small island off the coast, and the causeway that joins it to the land."""
    open_sea = WORLD & ~neighbours(land)
    rows = [at.r for at in hexes(land)]
    sites = _inland(open_sea) & neighbours(neighbours(neighbours(land)))
    centres = [spot for spot in iter_bits(sites) if min(rows) < hex_at(spot).r < max(rows)]
    if not centres:
        return 0, 0
    centre = rng.pick(centres)
    islet = _grow(centre, open_sea, size, _nearness(rng, centre))
    strait = neighbours(islet) & neighbours(land)
    if not strait:
        return 0, 0
    ford = min(iter_bits(strait), key=lambda spot: _squared_distance(spot, centre))
    return islet, _grow(ford, strait, 2, _nearness(rng, ford))


def _is_well_shaped(land: Bitboard, size: int) -> bool:
    """Whether the island is in one piece, of the right size, and at least half as wide again as tall."""
    columns, rows = [at.column for at in hexes(land)], [at.r for at in hexes(land)]
    width, height = max(columns) - min(columns) + 2, max(rows) - min(rows) + 1  # in half hexes, and rows
    wide = 10 * width >= 26 * height
    return wide and land.bit_count() == size and _largest_part(land) == land


def _dry_by_season(
    rng: Rng, land: Bitboard, islet: Bitboard, sizes: list[int], players: int
) -> list[Bitboard]:
    """The dry land of each season. Empty if the first season's land is too narrow for a harvest."""
    mainland = land & ~neighbours(islet) & ~islet
    deep = sorted(iter_bits(_inland(_inland(mainland))), key=lambda spot: abs(hex_at(spot).column))
    if not deep:
        return []
    home = rng.pick(deep[: len(deep) // players + 1])  # nearer the middle at a table, to be fair to all
    dry = [_grow(home, mainland, sizes[0], _nearness(rng, home))]
    if dry[0].bit_count() < sizes[0] or 5 * _inland(dry[0]).bit_count() < sizes[0]:
        return []
    for size in sizes[1:]:
        grown = dry[-1]
        for patches_left in range(min(players, 2), 0, -1):
            grown = _add_patch(rng, grown, land, (size - grown.bit_count()) // patches_left)
        dry.append(grown)
    return [each | islet for each in dry]


def _add_patch(rng: Rng, dry: Bitboard, land: Bitboard, size: int) -> Bitboard:
    """The dry land with this many more hexes, added in one place along the shore where there is room."""
    wanted = dry.bit_count() + size
    while dry.bit_count() < wanted:
        rest = land & ~dry
        # Scraps of shallows dry first, so that they are not left for the last season one by one.
        scraps = [part for part in _parts(rest) if part.bit_count() <= min(4, wanted - dry.bit_count())]
        if scraps:
            dry |= scraps[0]
            continue
        shore = rest & neighbours(dry)
        start = rng.pick(list(iter_bits(shore & beside_at_least(3, rest) or shore)))
        dry |= _grow(start, rest, wanted - dry.bit_count(), _nearness(rng, start))
    return dry


def _grow(area: Bitboard, allowed: Bitboard, size: int, cost: Cost) -> Bitboard:
    """Add the cheapest allowed neighbour until the area has this size. Hollows are filled first."""
    while area.bit_count() < size and (edge := neighbours(area) & allowed & ~area):
        candidates = edge & beside_at_least(4, area) or edge & beside_at_least(2, area) or edge
        area |= min(iter_bits(candidates), key=cost)
    return area


def _nearness(rng: Rng, centre: Bitboard) -> Cost:
    """A cost that grows a roughly round patch about this hex."""
    east, south = rng.below(5) - 2, rng.below(5) - 2
    return lambda spot: _squared_distance(spot, centre) + east * hex_at(spot).column + south * hex_at(spot).r


def _squared_distance(one: Bitboard, other: Bitboard) -> int:
    """In half hexes, so that it is 4 for neighbours."""
    a, b = hex_at(one), hex_at(other)
    return (a.column - b.column) ** 2 + 3 * (a.r - b.r) ** 2


def _away(spot: Bitboard, direction: str, distance: int) -> Bitboard:
    for _ in range(distance):
        spot = step(spot, direction)
    return spot


def _inland(land: Bitboard) -> Bitboard:
    return land & beside_at_least(6, land)


def _parts(area: Bitboard) -> list[Bitboard]:
    """The connected parts of an area."""
    parts = []
    while area:
        part = area & -area
        while more := neighbours(part) & area & ~part:
            part |= more
        parts.append(part)
        area &= ~part
    return parts


def _largest_part(area: Bitboard) -> Bitboard:
    return max(_parts(area), key=int.bit_count, default=0)
