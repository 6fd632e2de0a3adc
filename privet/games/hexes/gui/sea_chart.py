"""The map of the voyage: a sea chart with the islands that will be played, and a ship."""

import math
from collections.abc import Sequence
from functools import lru_cache

from privet.core.campaign import Rules
from privet.core.rng import Rng
from privet.games.hexes.cards.card import read_card
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.card import draw_wide
from privet.games.hexes.gui.scene.island import LAGOON, SAND, SEA
from privet.games.hexes.gui.scene.marks import PieceStyle
from privet.games.hexes.maps.islands import draw_island
from privet.games.hexes.maps.shaped import read_shape
from privet.games.hexes.rules import options
from privet.games.hexes.rules.board import BLOCK
from privet.games.hexes.rules.grid import Bitboard
from privet.games.hexes.voyage import VOYAGE
from privet.gui.game.campaign_map import CampaignMap, Pen, Trail
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Look, Sprite
from privet.gui.toolkit.theme import BLACK, CREAM, GOLD, INK, WALNUT, WHITE, blend, faded, rgb

_RED, _PINK, _GREEN, _BLUE = map(rgb, ("e0523c", "ffc2cf", "3f8a3c", "9cc4e8"))
_GRASS = [Sprite("hexagon", rgb(code)) for code in ("8cb35c", "7dab55", "9bbd62")]


def _shell(pen: Pen) -> None:
    for rib in (-2, 2, -1, 1, 0):
        lean = rib * 0.42
        colour = blend(_PINK, _RED, 0.25 * (rib % 2))
        pen.pill(0.4 * math.sin(lean), 0.35 - 0.4 * math.cos(lean), 0.36, 1, colour, lean)
    pen.pill(0, 0.45, 0.6, 0.2, CREAM)


def _crab(pen: Pen) -> None:
    for side in (-1, 1):
        for leg in range(3):
            pen.pill(side * 0.5, 0.15 + 0.13 * leg, 0.5, 0.08, _RED, side * 0.35 * leg)
        pen.pill(side * 0.5, -0.15, 0.1, 0.5, _RED, side * 0.5)
        pen.shape("moon", side * 0.62, -0.42, 0.42, _RED)
    pen.pill(0, 0.12, 0.95, 0.62, _RED)
    for side in (-1, 1):
        pen.disc(side * 0.17, -0.2, 0.24, WHITE)
        pen.disc(side * 0.17, -0.2, 0.11, INK)


def _turtle(pen: Pen) -> None:
    for x, y in ((-0.35, -0.4), (0.3, -0.4), (-0.35, 0.4), (0.3, 0.4)):
        pen.pill(x, y, 0.2, 0.46, SAND, -4 * x * y)
    pen.pill(0.65, 0, 0.5, 0.32, SAND)
    pen.disc(0.74, -0.05, 0.07, INK)
    pen.pill(0, 0, 1.1, 0.84, _GREEN)
    for x, y in ((0, 0), (-0.3, 0), (0.3, 0), (-0.15, -0.24), (0.15, -0.24), (-0.15, 0.24), (0.15, 0.24)):
        pen.shape("hexagon", x, y, 0.28, _GRASS[2].ground)


def _whale(pen: Pen) -> None:
    pen.pill(0.5, 0.05, 0.8, 0.28, _BLUE, -0.7)
    pen.shape("sprig", 0.8, -0.42, 0.6, _BLUE)
    pen.pill(-0.2, 0.15, 1.3, 0.76, _BLUE)
    pen.pill(-0.3, 0.42, 0.8, 0.2, WHITE)
    pen.disc(-0.55, 0.1, 0.1, INK)
    pen.shape("sprig", -0.35, -0.5, 0.5, WHITE)


def _treasure(pen: Pen) -> None:
    pen.glow(0, 0, 1.6, 1.4, faded(GOLD, 0.6))
    pen.pill(0, -0.12, 1.2, 0.64, blend(WALNUT, _RED, 0.3))
    pen.ui.box(pen.rect(0, 0.18, 1.2, 0.56), WALNUT, 0.06 * pen.unit)
    for x, y, w, h in ((0, -0.08, 1.24, 0.09), (-0.36, 0.02, 0.11, 0.9), (0.36, 0.02, 0.11, 0.9)):
        pen.pill(x, y, w, h, GOLD)
    pen.disc(0, 0, 0.28, GOLD)
    pen.disc(0, 0, 0.1, INK)


_PICTURES = _shell, _crab, _turtle, _whale, _treasure


@lru_cache(maxsize=16)
def _land(seed: int, seasons: int) -> Bitboard:
    return read_shape(draw_island(seed, seasons, 1)).land


def _draw_sea(ui: LayoutFrame, trail: Trail) -> None:
    area, unit = ui.area, trail.unit
    ui.box(area, SEA)
    ui.box(area.inset(unit), faded(LAGOON, 0.22), 2 * unit, blur=2 * unit)
    for step in range(1, int(area.w / unit)):
        ui.box(Rect(1.5 * step * unit, 0, 1, area.h), faded(WHITE, 0.09))
        ui.box(Rect(0, 1.5 * step * unit, area.w, 1), faded(WHITE, 0.09))
    for index, point in enumerate(trail.scatter(Rng("waves"), 50)):
        pen = Pen(ui, point, unit)
        if index % 11:
            for part in range(4):
                pen.pill(0.08 * part, 0, 0.11, 0.022, blend(SEA, WHITE, 0.35), 0.55 * (-1) ** part)
        else:
            pen.shape("fish", 0, 0, 0.26, faded(LAGOON, 0.6))
    ui.box(area, SAND, outline=7)
    ui.box(area.inset(7), WALNUT, outline=2)


def _draw_compass(pen: Pen) -> None:
    for size in (1.5, 1.3):
        pen.ui.box(pen.rect(0, 0, size), faded(SAND, 0.7), size * pen.unit / 2, outline=1.5)
    for point in (1, 3, 5, 7, 2, 4, 6, 0):
        angle, reach = point * math.pi / 4, 0.55 if point % 2 else 0.95
        x, y = math.sin(angle), -math.cos(angle)
        for side in (-1, 1):
            start, tip = pen.at(0.07 * side * y, -0.07 * side * x), pen.at(reach * x, reach * y)
            colour = blend(SAND if point else _RED, BLACK, 0.15 + 0.15 * side)
            pen.ui.stroke(start.centre, tip.centre, colour, 0.08 * pen.unit)
    pen.disc(0, 0, 0.24, WALNUT)


def _draw(ui: LayoutFrame, trail: Trail, seeds: Sequence[int]) -> None:
    _draw_sea(ui, trail)
    _draw_compass(Pen(ui, (trail.point(-0.1)[0], trail.room.y + 0.8 * trail.unit), 0.65 * trail.unit))
    for step in range(-14, 14 * (trail.stops - 1)):
        Pen(ui, trail.point(step / 14), trail.unit).disc(0, 0, 0.07, CREAM)
    for index, (seed, stop, picture) in enumerate(zip(seeds, VOYAGE.stops, _PICTURES, strict=True)):
        pen, rng = Pen(ui, trail.point(index), trail.unit).at(0, -1.25), Rng(seed, "chart")
        tiles = list(flat.tiles(pen.rect(0, 0, 2.7, 2), _land(seed, stop.rules["seasons"])).values())
        pen.glow(0, 0, 2.5, 1.6, faded(LAGOON, 0.45))
        flat.island(ui, {tile: rng.pick(_GRASS) for tile in tiles})
        for tile in rng.shuffled(tiles)[:9]:
            flat.draw_piece(ui, tile.inset(-0.15 * tile.w), BLOCK, PieceStyle(ui.palette))
        picture(pen.at(0.95, 0.72, 0.55))


def _draw_ship(pen: Pen, looks: Sequence[Look]) -> None:
    ship = pen.at(-0.8, 0, 0.9)
    ship.glow(0, 0.22, 1.1, 0.16, faded(WHITE, 0.7))
    ship.pill(0, -0.35, 0.04, 0.95, WALNUT)
    ship.pill(0.11, -0.77, 0.24, 0.09, _RED)
    ship.shape("triangle", 0, -0.38, 0.72, CREAM)
    for y, width, colour in ((0.16, 0.7, WALNUT), (0.07, 0.92, rgb("b9864f"))):
        ship.pill(0, y, width, 0.17, colour)
    pen.ui.sprite(ship.rect(0, -0.27, 0.3), looks[0].sprite)


def _draw_offer(ui: LayoutFrame, card: Rect, rules: Rules) -> None:
    draw_wide(ui, card, read_card(rules["cards"][-1]), options.Rules(seasons=3), PieceStyle(ui.palette), 0)


SEA_CHART = CampaignMap(_draw, _draw_ship, _draw_offer)
