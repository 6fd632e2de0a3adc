"""Drawing an island for a game of seasons.

A seed must give the same island in every release, because codes and the daily game hold only the seed. So
nothing here may change, the sizes included, and all the arithmetic is on integers.
"""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

from privet.core.rng import Rng
from privet.games.hexes.maps.shaped import ShapedMap, drawing_of
from privet.games.hexes.rules import grid
from privet.games.hexes.rules.grid import Bitboard, Hex
from privet.i18n.language import N_

ISLAND_NAME = N_("New island")
# By the number of players: the hexes that are dry at the start, and how many each later season adds.
_SIZES = {1: (34, 22), 2: (68, 34), 3: (88, 38), 4: (106, 38)}
_MOST_HEXES = 220  # a larger island would be a plain hexagon, since it would fill the largest map
_TRIES_FOR_EACH_BODY = 4  # growing the body of an island is the slow part, so each is tried several times

Cost = Callable[[Bitboard], int]  # of a hex; the cheapest hexes are taken first


def land_sizes(seasons: int, players: int) -> list[int]:
    """How many hexes are dry in each season, apart from an islet that has not yet joined."""
    first, added = _SIZES[players]
    added = min(added, (_MOST_HEXES - first) // (seasons - 1))
    return [first + added * season for season in range(seasons)]


def draw_island(seed: int, seasons: int, players: int) -> dict[str, Any]:
    """The island for this seed, as a record stores a map."""
    sizes = land_sizes(seasons, players)
    # These two are decided once. Otherwise plain islands would be the most common, as fewer are rejected.
    rng = Rng(seed, "island")
    ponds = rng.below(2) + sizes[-1] // 130 if sizes[-1] > 70 else 0
    islet_size = 7 + rng.below(2) if sizes[-1] > 70 and rng.below(3) == 0 else 0
    for attempt in count():
        if attempt % _TRIES_FOR_EACH_BODY == 0:
            cost = _hills(rng, sizes[-1])
            frame = _frame(sizes[-1])
            body = _grow(min(grid.iter_bits(frame), key=cost), frame, sizes[-1] * 9 // 10 - islet_size, cost)
        land, islet = _outline(rng, body, cost, sizes[-1], ponds, islet_size)
        if (islet_size and not islet) or not _is_well_shaped(land, sizes[-1]):
            continue
        if dry := _dry_by_season(rng, land, islet, sizes, players):
            break
    shallows = {season: dry[season - 1] & ~dry[season - 2] for season in range(2, seasons + 1)}
    return {"name": ISLAND_NAME, "rows": drawing_of(land, shallows)}


def is_drawn(shape: ShapedMap, seasons: int, players: int) -> bool:
    """Whether a map has the name and the size of the islands that are drawn for such a game."""
    return shape.name == ISLAND_NAME and shape.land.bit_count() == land_sizes(seasons, players)[-1]


def _outline(
    rng: Rng, land: Bitboard, cost: Cost, size: int, ponds: int, islet_size: int
) -> tuple[Bitboard, Bitboard]:
    """Give a plain body of land its bays, headlands, ponds and islet. Returns all the land, and the islet."""
    frame = _frame(size)
    water = 0  # the hexes that must stay water while the island grows to its full size
    for _ in range(1 + rng.below(2) + size // 130):
        water |= _bay(rng, land & ~water)
    land = _largest_part(land & ~water)
    for _ in range(1 + rng.below(2)):
        headland = _headland(rng, land, frame) & ~water
        land |= headland
        water |= grid.neighbours(headland) & ~land & ~grid.beside_at_least(4, land)
    for _ in range(ponds):
        water |= _pond(rng, land & ~water)
    land &= ~water
    islet, causeway = _islet(rng, land, frame, islet_size) if islet_size else (0, 0)
    land |= islet | causeway
    water |= grid.neighbours(grid.neighbours(islet))
    land &= grid.beside_at_least(2, land)
    return _grow(land, frame & ~water, size, cost), islet & land


@cache
def _frame(size: int) -> Bitboard:
    """The hexes that an island of this size may use. Few rows make it wide, to suit a laptop's screen."""
    last_row = 4 + (size > 85) + (size > 130) + (size > 175)
    return grid.bitboard_of(at for at in grid.hexes(grid.WORLD) if abs(at.r) <= last_row)


def _hills(rng: Rng, size: int) -> Cost:
    """A chain of round hills from west to east. Where two hills barely overlap, the island has a neck."""
    number = 2 + rng.below(2) + (size > 120)
    half_width = min(3 + size // 22 + number + rng.below(3), 14)
    hills = []
    for at in range(number):
        column = half_width * (2 * at - number + 1) // (number - 1)
        row = rng.below(5) - 2
        hills.append((Hex((column - row) // 2, row).area, 7 + rng.below(7)))
    heights = {
        spot: (90 + rng.below(20))
        * sum(1000 * bulk // (40 + _squared_distance(spot, top)) for top, bulk in hills)
        for spot in grid.iter_bits(grid.WORLD)
    }
    return lambda spot: -heights[spot]


def _bay(rng: Rng, land: Bitboard) -> Bitboard:
    """Water that reaches inland from the coast. It is widest at its mouth."""
    mouth, inwards = _coast_spot(rng, land, grid.inland(land))
    return _tongue(rng, mouth, inwards, 1 + rng.below(2)) | grid.neighbours(mouth) & ~grid.inland(land)


def _headland(rng: Rng, land: Bitboard, frame: Bitboard) -> Bitboard:
    root, outwards = _coast_spot(rng, land, frame & ~grid.neighbours(land))
    return _tongue(rng, root, outwards, 3) & frame


def _coast_spot(rng: Rng, land: Bitboard, goal: Bitboard) -> tuple[Bitboard, str]:
    """A hex of the coast, and a direction in which three steps from it reach the goal."""
    coast = land & ~grid.inland(land)
    choices = [
        (spot, way)
        for way in grid.DIRECTIONS
        for spot in grid.iter_bits(coast & _away(goal, grid.OPPOSITE[way], 3))
    ]
    return rng.pick(choices) if choices else (0, "e")


def _tongue(rng: Rng, start: Bitboard, direction: str, length: int) -> Bitboard:
    """A strip two hexes wide, with a pointed end."""
    ways = list(grid.DIRECTIONS)
    side = ways[(ways.index(direction) + rng.pick((1, -1))) % len(ways)]
    spine = sum(_away(start, direction, distance) for distance in range(length))
    return spine | grid.step(spine, direction) | grid.step(spine, side)


def _pond(rng: Rng, land: Bitboard) -> Bitboard:
    deep = grid.inland(grid.inland(land))
    if not deep:
        return 0
    centre = rng.pick(list(grid.iter_bits(deep)))
    return _grow(centre, deep, 1 + rng.below(3), _nearness(rng, centre))


def _islet(rng: Rng, land: Bitboard, frame: Bitboard, size: int) -> tuple[Bitboard, Bitboard]:
    """A small island off the coast, and the causeway that joins it to the land."""
    open_sea = frame & ~grid.neighbours(land)
    sites = grid.inland(open_sea) & grid.neighbours(grid.neighbours(grid.neighbours(land)))
    centres = list(grid.iter_bits(sites))
    if not centres:
        return 0, 0
    centre = rng.pick(centres)
    islet = _grow(centre, open_sea, size, _nearness(rng, centre))
    strait = grid.neighbours(islet) & grid.neighbours(land)
    if not strait:
        return 0, 0
    ford = min(grid.iter_bits(strait), key=lambda spot: _squared_distance(spot, centre))
    return islet, _grow(ford, strait & frame, 3, _nearness(rng, ford))


def _is_well_shaped(land: Bitboard, size: int) -> bool:
    """Whether the island has the right size, is in one piece, is wide, and has few narrow strips."""
    columns, rows = [at.column for at in grid.hexes(land)], [at.r for at in grid.hexes(land)]
    width, height = max(columns) - min(columns) + 2, max(rows) - min(rows) + 1  # in half hexes, and rows
    return (
        land.bit_count() == size
        and _largest_part(land) == land
        and 10 * width >= 26 * height  # half as wide again as it is tall
        and max(rows.count(min(rows)), rows.count(max(rows))) <= 4 + size // 45  # no long, straight coast
        and 100 * _largest_part(grid.neighbours(grid.inland(land))).bit_count() >= 75 * size
    )


def _dry_by_season(
    rng: Rng, land: Bitboard, islet: Bitboard, sizes: list[int], players: int
) -> list[Bitboard]:
    """The dry land of each season. Empty if it would not make a good game."""
    mainland = land & ~grid.neighbours(islet) & ~islet
    # The first land is near the middle, so that the later land is within reach of it.
    middle = sum(at.column for at in grid.hexes(land)) // land.bit_count()
    deep = grid.iter_bits(grid.beside_at_least(5, grid.inland(mainland)) & mainland)
    if not (homes := [spot for spot in deep if abs(grid.hex_at(spot).column - middle) <= 4]):
        return []
    home = rng.pick(homes)
    dry = [_grow(home, mainland, sizes[0], _nearness(rng, home))]
    if dry[0].bit_count() < sizes[0] or 10 * grid.inland(dry[0]).bit_count() < 3 * sizes[0]:
        return []  # too narrow for a good first harvest
    for size in sizes[1:]:
        # At a table the new land comes in two places, so that it does not all go to one player.
        tries = (
            _add_land(rng, dry[-1], land, size, patches)
            for patches in ((1, 1, 1, 2) if players == 1 else (2, 2))
        )
        if not (grown := next((each for each in tries if _is_easy_to_reach(each & ~dry[-1], dry[-1])), 0)):
            return []
        dry.append(grown)
    return [each | islet for each in dry]


def _add_land(rng: Rng, dry: Bitboard, land: Bitboard, size: int, patches: int) -> Bitboard:
    for patches_left in range(patches, 0, -1):
        dry = _add_patch(rng, dry, land, (size - dry.bit_count()) // patches_left)
    return dry


def _is_easy_to_reach(new: Bitboard, old: Bitboard) -> bool:
    """Whether a third of the new land touches the old. A few blocks could wall off a shorter shore."""
    return 3 * (new & grid.neighbours(old)).bit_count() >= new.bit_count()


def _add_patch(rng: Rng, dry: Bitboard, land: Bitboard, size: int) -> Bitboard:
    """The dry land with this many more hexes, added along one stretch of the shore where there is room."""
    wanted = dry.bit_count() + size
    while missing := wanted - dry.bit_count():
        parts = sorted(grid.connected_parts(land & ~dry), key=int.bit_count)
        # Scraps of shallows dry first, so that they are not all left for the last season.
        part = parts[0] if parts[0].bit_count() <= min(3, missing) else parts[-1]
        shore = part & grid.neighbours(dry)
        start = rng.pick(list(grid.iter_bits(shore & grid.beside_at_least(3, part) or shore)))
        dry |= _grow(start, part, missing, _along_shore(rng, start, dry))
    return dry


def _along_shore(rng: Rng, centre: Bitboard, dry: Bitboard) -> Cost:
    """A cost that grows a patch about this hex, and spreads it further along the shore than out to sea."""
    nearness, first_ring = _nearness(rng, centre), grid.neighbours(dry)
    rings = first_ring, grid.neighbours(first_ring)
    return lambda spot: nearness(spot) - 14 * sum(bool(spot & ring) for ring in rings)


def _grow(area: Bitboard, allowed: Bitboard, size: int, cost: Cost) -> Bitboard:
    """Add the cheapest allowed neighbour until the area has this size. Hollows are filled first."""
    while area.bit_count() < size and (edge := grid.neighbours(area) & allowed & ~area):
        candidates = edge & grid.beside_at_least(4, area) or edge & grid.beside_at_least(2, area) or edge
        area |= min(grid.iter_bits(candidates), key=cost)
    return area


def _nearness(rng: Rng, centre: Bitboard) -> Cost:
    """A cost that grows a roughly round patch about this hex."""
    east, south = rng.below(5) - 2, rng.below(5) - 2
    return lambda spot: (
        _squared_distance(spot, centre) + east * grid.hex_at(spot).column + south * grid.hex_at(spot).r
    )


def _squared_distance(one: Bitboard, other: Bitboard) -> int:
    """In half hexes, so that it is 4 for neighbours."""
    a, b = grid.hex_at(one), grid.hex_at(other)
    return (a.column - b.column) ** 2 + 3 * (a.r - b.r) ** 2


def _away(spot: Bitboard, direction: str, distance: int) -> Bitboard:
    for _ in range(distance):
        spot = grid.step(spot, direction)
    return spot


def _largest_part(area: Bitboard) -> Bitboard:
    return max(grid.connected_parts(area), key=int.bit_count, default=0)
