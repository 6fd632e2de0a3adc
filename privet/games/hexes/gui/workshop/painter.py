"""Painting a map."""

import math
from functools import partial
from pathlib import Path

from privet.core.errors import Malformed
from privet.core.files import with_name
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.scene.island import SEA
from privet.games.hexes.maps import shaped
from privet.games.hexes.maps.shaped import ShapedMap, drawing_of, load_map, parse_map, read_shape
from privet.games.hexes.rules.grid import WORLD, Bitboard, Hex, bitboard_of, hex_at, hexagon, iter_bits, step
from privet.games.hexes.rules.options import suitable_blocks
from privet.gui.game.content import ContentData, Editor, History
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Point, Rect, between
from privet.gui.toolkit.layout import BUTTON, GAP, HAIR, INSET, PAD, SNUG, TIGHT, Column, halves
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import CAPTION, CREAM, DANGER, HEADING, INK
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import N_, tr, trn

_MIRRORS = {N_("Off"): 1, N_("Two sides"): 2, N_("Four sides"): 4}
_FIRST_ISLAND = 5  # its radius, as printed

Painting = dict[Bitboard, int]  # for each hex that is not water, the season in which it is first land


def map_text(shape: ShapedMap) -> str:
    rows = drawing_of(shape.land, dict(shape.shallows)) if shape.land else []
    return with_name("\n".join([*rows, ""]), shape.name)


class Painter(Editor):
    def __init__(self, shell: Shell, path: Path | None) -> None:
        shape = (
            read_shape(load_map(str(path))) if path else ShapedMap(tr("My island"), hexagon(_FIRST_ISLAND))
        )
        super().__init__(shell, shape.name)
        painting = dict.fromkeys(iter_bits(shape.land), 1)
        painting |= {at: season for season, area in shape.shallows for at in iter_bits(area)}
        self._history = History(painting)
        self.brush, self.mirror, self.cursor = 1, 1, Hex(0, 0).area  # the brush is a season
        # The painting before this stroke, whether the stroke erases, and the last point that it reached.
        self._before, self._erasing, self._last = self._painting, False, (0.0, 0.0)

    @property
    def _painting(self) -> Painting:
        return self._history.value

    @property
    def land(self) -> Bitboard:
        """Every painted hex, shallows included."""
        return sum(self._painting)

    @property
    def shape(self) -> ShapedMap:
        areas = (
            (season, sum(at for at, each in self._painting.items() if each == season))
            for season in shaped.SEASONS
        )
        return ShapedMap(self.name, self.land, tuple(each for each in areas if each[1]))

    def text(self) -> str:
        return map_text(self.shape)

    def data(self) -> ContentData:
        if self.land.bit_count() < shaped.FEWEST_HEXES:
            raise Malformed(tr("a map needs {least} hexes of land or more", least=shaped.FEWEST_HEXES))
        return parse_map(self.text(), self.name)

    def fill(self, column: Column, height: float) -> None:
        ui, hexes = column.ui, self.land.bit_count()
        with halves(column, 0.6) as (left, right):
            self._canvas(ui, left.row(height - GAP))
            self.fill_name(right)
            right.note(tr("Drag from the water to make land, and from the land to make water."), SNUG)
            right.note(
                tr("With keys: press Tab to reach the map, move with the arrows, and press Space."), INSET
            )
            readouts.heading(right, tr("Land from season"))
            brushes = {str(season): season for season in (1, *shaped.SEASONS)}
            choose = partial(setattr, self, "brush")
            widgets.choice(ui, right.row(BUTTON, INSET), "brush", brushes, self.brush, choose)
            readouts.heading(right, tr("Mirror"))
            mirrors = {tr(name): ways for name, ways in _MIRRORS.items()}
            choose = partial(setattr, self, "mirror")
            widgets.choice(ui, right.row(BUTTON, INSET), "mirror", mirrors, self.mirror, choose)
            flood = Button("flood", tr("All water"), partial(self._history.push, {}) if self.land else None)
            tools = [*self._history.buttons(ui), flood]
            widgets.buttons_across(ui, right.row(BUTTON, 2 * INSET), tools)
            right.write(trn("{n} hex of land", "{n} hexes of land", hexes), HEADING, gap=HAIR)
            if hexes < shaped.FEWEST_HEXES:
                right.write(tr("Paint at least {least}.", least=shaped.FEWEST_HEXES), colour=DANGER)
            elif not self.shape.shallows:
                right.note(
                    trn("It should have {n} block.", "It should have {n} blocks.", suitable_blocks(self.land))
                )

    def _canvas(self, ui: LayoutFrame, rect: Rect) -> None:
        ui.box(rect, SEA, PAD)
        tiles = flat.tiles(rect.inset(TIGHT), WORLD)
        x, y = rect.centre
        for at in iter_bits(WORLD & ~self.land):
            ui.sprite(tiles[at], flat.WATER)
        flat.shaped_map(ui, tiles, self.shape)
        for at, season in self._painting.items():
            if season > 1:
                ui.text(tiles[at], str(season), CAPTION, INK, "centre")
        axes = [((x, rect.y + GAP), (x, rect.bottom - GAP)), ((rect.x + GAP, y), (rect.right - GAP, y))]
        for start, end in axes[: self.mirror // 2]:
            ui.stroke(start, end, CREAM, HAIR)
        if ui.ringed("map"):
            ui.box(tiles[self.cursor], CREAM, tiles[self.cursor].w / 2, outline=3)
        ui.control(
            Control(
                "map",
                rect,
                key=self._move,
                paint=partial(self._stroke, tiles),
                role="picture",
                name=tr("Map"),
            )
        )
        widgets.ring(ui, "map", rect, PAD)

    def _stroke(self, tiles: dict[Bitboard, Rect], point: Point, begins: bool) -> None:
        start, self._last = point if begins else self._last, point
        reach = tiles[self.cursor].w / 2
        steps = 1 + int(math.dist(start, point) / reach)  # a fast drag can skip whole hexes
        for each in (between(start, point, (at + 1) / steps) for at in range(steps)):
            distance, at = min((math.dist(place.centre, each), at) for at, place in tiles.items())
            if begins:
                self._begin(at if distance < reach * 1.1 else 0)
            if distance < reach * 1.1:
                self._paint(at)

    def _begin(self, at: Bitboard) -> None:
        self._erasing, self._before = self._painting.get(at) == self.brush, self._painting

    def _paint(self, at: Bitboard) -> None:
        q, r = hex_at(at)
        images = bitboard_of([Hex(q, r), Hex(-q - r, r), Hex(q + r, -r), Hex(-q, -r)][: self.mirror])
        painting = {spot: season for spot, season in self._painting.items() if not spot & images}
        if not self._erasing:
            painting |= dict.fromkeys(iter_bits(images), self.brush)
        if self._painting == self._before:
            self._history.push(painting)
        else:  # a whole stroke is undone at once
            self._history.value = painting
        self.cursor = at

    def _move(self, key: str) -> bool:
        odd = hex_at(self.cursor).r % 2  # so that up and down zigzag along one column
        ways = {"left": "w", "right": "e", "up": "ne" if odd else "nw", "down": "se" if odd else "sw"}
        if key in ways:
            self.cursor = step(self.cursor, ways[key]) or self.cursor
        elif key == "space":
            self._begin(self.cursor)
            self._paint(self.cursor)
        return key in ways or key == "space"

    def key(self, name: str) -> bool:
        return self._history.key(name)
