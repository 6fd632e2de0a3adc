"""The map of the garden tour: a lawn, a gravel path, and a picture for each stop."""

import math
from collections.abc import Sequence
from itertools import pairwise

from privet.core.campaign import Rules
from privet.core.rng import Rng
from privet.games.cubes.rules.options import OPTIONS
from privet.gui.game.campaign_map import CampaignMap, Pen, Trail
from privet.gui.toolkit import theme
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, INSET, Column
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Look, Sprite
from privet.gui.toolkit.theme import Colour, Style, blend, faded, rgb
from privet.i18n.language import tr

_LAWN, _GREEN, _DARK_GREEN = map(rgb, ("6aa84f", "3f8a3c", "27632f"))
_GRAVEL, _SOIL, _WATER, _STONE = map(rgb, ("ecd9a8", "6b452b", "4aa8d8", "b9b5a6"))
_RED, _ORANGE, _PINK, _LILAC = map(rgb, ("dd3b35", "f58a24", "ff9ec4", "c9a2f5"))
_SHADOW = faded(theme.BLACK, 0.28)


def _flower(pen: Pen, x: float, y: float, size: float, colour: Colour) -> None:
    pen.disc(x, y, size * 0.4, theme.GOLD)
    pen.shape("flower", x, y, size, colour)


def _tree(pen: Pen, fruit: str, colour: Colour) -> None:
    pen.glow(0.1, 0.85, 1.3, 0.3, _SHADOW)
    pen.pill(0, 0.45, 0.26, 0.9, theme.WALNUT)
    crown = ((-0.48, 0, 0.8), (0.48, 0, 0.8), (-0.3, -0.42, 0.8), (0.3, -0.45, 0.8), (0, -0.05, 0.9))
    for shade, lift, share in (
        (_DARK_GREEN, 0, 1),
        (_GREEN, 0.06, 0.84),
        (faded(theme.LEAF, 0.45), 0.17, 0.45),
    ):
        for x, y, size in crown:
            pen.disc(x - lift / 2, y - lift, size * share, shade)
    for x, y in ((-0.55, 0.05), (-0.3, -0.5), (0.35, -0.5), (0.55, 0), (0, -0.12)):
        pen.shape(fruit, x, y, 0.2, colour)


def _gate(pen: Pen) -> None:
    pen.glow(0, 0.72, 2, 0.25, _SHADOW)
    for y in (0.25, 0.55):
        pen.pill(0, y, 1.9, 0.08, _STONE)
    for post in range(-4, 5):
        height = 0.95 - 0.08 * abs(post)
        pen.pill(post * 0.21, 0.72 - height / 2, 0.13, height, theme.CREAM)
    arch = [
        (0.62 * math.cos(step * math.pi / 7), -0.2 - 0.62 * math.sin(step * math.pi / 7)) for step in range(8)
    ]
    arch += [(x, y) for x in (-0.62, 0.62) for y in (0.08, 0.34, 0.6)]
    for x, y in arch:
        pen.disc(x, y, 0.36, _DARK_GREEN)
    for index, (x, y) in enumerate(arch):
        _flower(pen, x + 0.05 * (-1) ** index, y, 0.23, (_PINK, _RED, theme.WHITE)[index % 3])


def _bed(pen: Pen) -> list[Pen]:
    """Draw a bed of soil, and return a pen for each of its plants."""
    pen.ui.box(pen.rect(0, 0.26, 1.84, 1.1), theme.WALNUT, pen.unit * 0.16)
    pen.ui.box(pen.rect(0, 0.18, 1.84, 1.1), rgb("b9864f"), pen.unit * 0.16)
    pen.ui.box(pen.rect(0, 0.18, 1.68, 0.94), _SOIL, pen.unit * 0.1)
    return [pen.at(x, y, 0.55) for y in (-0.2, 0.35) for x in (-0.54, 0, 0.54)]


def _strawberries(pen: Pen) -> None:
    for plant in _bed(pen):
        plant.pill(-0.08, 0.12, 0.36, 0.62, _RED, -0.4)
        plant.pill(0.08, 0.12, 0.36, 0.62, _RED, 0.4)
        for x, y in ((-0.14, 0.05), (0.14, 0.05), (0, 0.12), (-0.06, 0.28), (0.08, 0.26)):
            plant.disc(x, y, 0.06, theme.GOLD)
        plant.shape("sprig", 0, -0.4, 0.62, theme.LEAF)
        _flower(plant, 0.4, -0.25, 0.3, theme.WHITE)


def _carrots(pen: Pen) -> None:
    for plant in _bed(pen):
        for lean in (-0.5, 0, 0.5):
            plant.pill(lean * 0.4, -0.42, 0.13, 0.5, theme.LEAF, lean)
        for side in (-1, 1):
            plant.pill(side * 0.055, 0.12, 0.2, 0.74, _ORANGE, side * 0.2)
        for x, y in ((-0.07, 0), (0.05, 0.18)):
            plant.pill(x, y, 0.16, 0.04, _SOIL)


def _pond(pen: Pen) -> None:
    for colour, shrink in ((_STONE, 0), (blend(_WATER, theme.BLACK, 0.2), 0.16), (_WATER, 0.3)):
        pen.pill(0, 0.2, 1.9 - shrink, 1.05 - shrink, colour)
        pen.pill(0.15, -0.12, 1.2 - shrink, 0.95 - shrink, colour)
    pen.shape("fish", -0.35, 0.25, 0.42, _ORANGE)
    pen.shape("fish", 0.1, 0.42, 0.26, theme.GOLD)
    for x, y in ((0.15, -0.18), (0.55, 0.2)):
        pen.pill(x, y, 0.42, 0.28, _GREEN)
        _flower(pen, x, y - 0.05, 0.24, _PINK)
    for x, y in ((-0.82, -0.3), (-0.68, -0.48), (-0.54, -0.36)):
        pen.pill(x, y + 0.1, 0.04, 0.6, _DARK_GREEN)
        pen.pill(x, y - 0.15, 0.1, 0.26, theme.WALNUT)


def _sunflowers(pen: Pen) -> None:
    pen.glow(0, 0.72, 1.6, 0.25, _SHADOW)
    for x, y in ((0, -0.6), (-0.55, -0.2), (0.55, -0.1)):
        pen.pill(x, (y + 0.75) / 2, 0.07, 0.75 - y, _DARK_GREEN)
        pen.shape("sprig", x, y + 0.55, 0.5, _DARK_GREEN)
        for petal in range(6):
            pen.pill(x, y, 0.7, 0.14, (theme.GOLD, rgb("ffb81f"))[petal % 2], petal * math.pi / 6)
        pen.disc(x, y, 0.32, theme.WALNUT)
    pen.shape("butterfly", 0.65, -0.75, 0.3, _LILAC)


def _toadstools(pen: Pen) -> None:
    for x, y, size in ((0, -0.1, 1.3), (-0.62, 0.42, 0.66), (0.62, 0.38, 0.76)):
        one = pen.at(x, y, size)
        one.glow(0, 0.44, 0.7, 0.16, _SHADOW)
        one.pill(0, -0.16, 0.66, 0.28, theme.WHITE)  # shows through the spots
        one.disc(0, -0.25, 0.2, theme.WHITE)
        one.shape("toadstool", 0, 0, 1, _RED)
        pen.ui.box(one.rect(0, 0.26, 0.36, 0.4), theme.CREAM, one.unit * 0.09)


def _apple_trees(pen: Pen) -> None:
    _tree(pen.at(-0.42, -0.2, 0.7), "circle", theme.GOLD)
    _tree(pen.at(0.32, 0.05, 0.82), "circle", _RED)


def _old_oak(pen: Pen) -> None:
    _tree(pen.at(0, -0.2, 1.15), "acorn", _GRAVEL)
    pen.glow(0, 0.52, 0.4, 0.4, faded(theme.GOLD, 0.6))
    pen.pill(0, 0.52, 0.15, 0.24, theme.GOLD)


_PICTURES = _gate, _strawberries, _carrots, _pond, _sunflowers, _toadstools, _apple_trees, _old_oak


def _draw_lawn(ui: LayoutFrame, trail: Trail) -> None:
    area, rng = ui.area, Rng("lawn")
    ui.box(area, _LAWN)
    for stripe in area.columns(18)[::2]:
        ui.box(stripe, faded(theme.WHITE, 0.05))
    for index, point in enumerate(trail.scatter(rng, 170)):
        pen = Pen(ui, point, trail.unit)
        if index % 3:
            pen.shape("sprig", 0, 0, 0.2, faded(_GREEN, 0.6))
        else:
            _flower(pen, 0, 0, 0.17, rng.pick((theme.WHITE, theme.WHITE, _PINK, _LILAC)))
    for y in (0, area.h):  # a hedge along each edge
        for colour, size in ((_SHADOW, 1.15), (_DARK_GREEN, 1), (_GREEN, 0.55)):
            for bush in area.columns(round(2 * area.w / trail.unit)):
                Pen(ui, (bush.centre[0], y), trail.unit).disc(0, 0.2 * rng.fraction() - 0.1, size, colour)


def _draw(ui: LayoutFrame, trail: Trail, seeds: Sequence[int]) -> None:
    unit, rng = trail.unit, Rng("gravel")
    _draw_lawn(ui, trail)
    path = [trail.point(step / 16) for step in range(-16, 16 * (trail.stops - 1) + 1)]
    for colour, width in ((_GREEN, 0.56), (blend(_GRAVEL, theme.WALNUT, 0.3), 0.48), (_GRAVEL, 0.4)):
        for start, end in pairwise(path):
            ui.stroke(start, end, colour, width * unit)
    for point in path:
        Pen(ui, point, unit).pill(
            0.24 * rng.fraction() - 0.12, 0.2 * rng.fraction() - 0.1, 0.07, 0.05, _STONE
        )
    for stop, picture in enumerate(_PICTURES):
        picture(Pen(ui, trail.point(stop), unit).at(0, -1.25))


def _draw_players(pen: Pen, looks: Sequence[Look]) -> None:
    """Draw each person as a pawn, with their emblem for its head."""
    for index, look in enumerate(looks):
        pawn = pen.at(-0.68 + 1.36 * index, 0)
        pawn.glow(0, 0.24, 0.6, 0.2, faded(theme.BLACK, 0.5))
        pen.ui.sprite(pawn.rect(0, -0.1, 0.62), Sprite("triangle", look.colour, rim=theme.INK))
        pen.ui.sprite(pawn.rect(0, -0.4, 0.52), look.sprite)


def _draw_offer(ui: LayoutFrame, card: Rect, rules: Rules) -> None:
    ((name, value),) = rules.items()
    title, text = tr(OPTIONS[name].title), OPTIONS[name].explain(value)
    large, small = (theme.HEADING, theme.BODY) if card.w > 300 else (theme.LABEL, Style(12))
    width = card.w - 2 * (INSET if card.w > 300 else GAP)
    column = Column(ui, Rect.around(card.centre, width, large.line + ui.height(text, width, small)))
    ui.text(column.row(large.line, 0), title, large, _DARK_GREEN, "centre")
    column.write(text, small, theme.INK, align="centre")


GARDEN = CampaignMap(_draw, _draw_players, _draw_offer)
