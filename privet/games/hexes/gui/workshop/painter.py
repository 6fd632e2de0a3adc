"""Painting a map."""

import math
from functools import partial
from pathlib import Path

from privet.core import limits
from privet.core.errors import Malformed
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.scene.island import SEA
from privet.games.hexes.maps.shaped import FEWEST_HEXES, drawing_of, load_map, parse_map, read_shape
from privet.games.hexes.rules.grid import Bitboard, Hex, bitboard_of, hex_at, hexagon, iter_bits, step
from privet.games.hexes.rules.options import suitable_blocks
from privet.gui.game.content import ContentData, Editor
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Point, Rect, between
from privet.gui.toolkit.layout import BUTTON, GAP, HAIR, INSET, PAD, SNUG, TIGHT, Column, halves
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import CREAM, DANGER, HEADING
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import N_, tr, trn

_WORLD = hexagon(limits.MAP_RADIUS)
_MIRRORS = {N_("Off"): 1, N_("Two ways"): 2, N_("Four ways"): 4}
_FIRST_ISLAND = 5  # its radius, as printed


class Painter(Editor):
    def __init__(self, shell: Shell, path: Path | None) -> None:
        shape = read_shape(load_map(str(path))) if path else None
        super().__init__(shell, shape.name if shape else tr("My island"))
        self.land = shape.land if shape else hexagon(_FIRST_ISLAND)
        self.mirror, self.cursor = 1, Hex(0, 0).area
        self._before = self.land  # this stroke
        self._undone: list[Bitboard] = []
        self._earlier: list[Bitboard] = []
        self._raising, self._last = True, (0.0, 0.0)  # what this stroke paints, and where it has got to

    def text(self) -> str:
        return "\n".join([f"# {self.name}", *(drawing_of(self.land) if self.land else []), ""])

    def part(self) -> ContentData:
        if self.land.bit_count() < FEWEST_HEXES:
            raise Malformed(tr("a map needs {least} hexes of land or more", least=FEWEST_HEXES))
        return parse_map(self.text(), self.name)

    def fill(self, column: Column, height: float) -> None:
        ui, hexes = column.ui, self.land.bit_count()
        with halves(column, 0.6) as (left, right):
            self._canvas(ui, left.row(height - GAP))
            self.fill_name(right)
            right.note(tr("Drag from the water to make land, and from the land to make water."), SNUG)
            right.note(tr("By keys: Tab to the map, move with the arrows, and press Space."), INSET)
            readouts.heading(right, tr("Mirror"))
            mirrors = {tr(name): ways for name, ways in _MIRRORS.items()}
            choose = partial(setattr, self, "mirror")
            widgets.choice(ui, right.row(BUTTON, INSET), "mirror", mirrors, self.mirror, choose)
            tools = [
                Button("undo", tr("Undo"), self._undo if self._earlier else None),
                Button("redo", tr("Redo"), self._redo if self._undone else None),
                Button("flood", tr("All water"), self._flood if self.land else None),
            ]
            ui.repeating |= {"undo", "redo"}
            widgets.buttons_across(ui, right.row(BUTTON, 2 * INSET), tools)
            right.write(trn("{n} hex of land", "{n} hexes of land", hexes), HEADING, gap=HAIR)
            if hexes < FEWEST_HEXES:
                right.write(tr("A map needs {least} or more.", least=FEWEST_HEXES), colour=DANGER)
            else:
                right.note(trn("{n} block suits it.", "{n} blocks suit it.", suitable_blocks(self.land)))

    def _canvas(self, ui: LayoutFrame, rect: Rect) -> None:
        ui.box(rect, SEA, PAD)
        tiles = flat.tiles(rect.inset(TIGHT), _WORLD)
        x, y = rect.centre
        for at in iter_bits(_WORLD & ~self.land):
            ui.sprite(tiles[at], flat.WATER)
        flat.island(ui, {tiles[at]: flat.LAND for at in iter_bits(self.land)})
        axes = [((x, rect.y + GAP), (x, rect.bottom - GAP)), ((rect.x + GAP, y), (rect.right - GAP, y))]
        for start, end in axes[: self.mirror // 2]:
            ui.stroke(start, end, CREAM, HAIR)
        if ui.ringed("map"):
            ui.box(tiles[self.cursor], CREAM, tiles[self.cursor].w / 2, outline=3)
        ui.control(Control("map", rect, key=self._move, paint=partial(self._stroke, tiles)))
        widgets.ring(ui, "map", rect, PAD)

    def _stroke(self, tiles: dict[Bitboard, Rect], point: Point, begins: bool) -> None:
        start, self._last = point if begins else self._last, point
        reach = tiles[self.cursor].w / 2
        steps = 1 + int(math.dist(start, point) / reach)  # a quick hand leaps over whole hexes
        for each in (between(start, point, (at + 1) / steps) for at in range(steps)):
            distance, at = min((math.dist(place.centre, each), at) for at, place in tiles.items())
            if begins:
                self._begin(at if distance < reach * 1.1 else 0)
            if distance < reach * 1.1:
                self._paint(at)

    def _begin(self, at: Bitboard) -> None:
        self._raising, self._before = not at & self.land, self.land

    def _paint(self, at: Bitboard) -> None:
        q, r = hex_at(at)
        images = bitboard_of([Hex(q, r), Hex(-q - r, r), Hex(q + r, -r), Hex(-q, -r)][: self.mirror])
        land = self.land | images if self._raising else self.land & ~images
        if land != self.land == self._before:  # a whole stroke is undone at once
            self._earlier.append(self.land)
            self._undone.clear()
        self.land, self.cursor = land, at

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
        keys = dict.fromkeys(("u", "ctrl+z"), self._undo)
        keys |= dict.fromkeys(("r", "ctrl+y", "ctrl+shift+z"), self._redo)
        if name in keys:
            keys[name]()
        return name in keys

    def _flood(self) -> None:
        self._earlier.append(self.land)
        self.land, self._undone = 0, []

    def _undo(self) -> None:
        if self._earlier:
            self._undone.append(self.land)
            self.land = self._earlier.pop()

    def _redo(self) -> None:
        if self._undone:
            self._earlier.append(self.land)
            self.land = self._undone.pop()
