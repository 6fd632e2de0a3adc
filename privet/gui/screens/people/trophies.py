"""The shelf of trophies: which of them a person has earned, and how they are drawn."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import cycle, groupby
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from privet.core.record import CREATURES, LEVELS
from privet.games import GAMES, campaign_of
from privet.gui.toolkit import theme
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, LOOSE, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import Colour, blend, faded, rgb
from privet.i18n.language import tr, trn
from privet.storage.campaigns import beat, has_won
from privet.storage.progress import Person
from privet.storage.puzzles import course, puzzle_games
from privet.storage.results import Result

_STREAK = 5  # days
_RIBBON, _BLUE = rgb("c8362f"), rgb("6fb3ef")
_CAMPAIGN_CUPS = (theme.LEAF, "sprig"), (_BLUE, "fish")
_SMALLEST, _LARGEST = 104, 132  # sizes of a trophy
_PLANK = 12


class Trophy(NamedTuple):
    task: str  # how it is earned
    earned: bool
    form: str  # "cup", "medal" or "rosette"
    colour: Colour
    emblem: str


def trophies_of(who: str, results: Sequence[Result], stars: Person, medal: str | None) -> list[Trophy]:
    """`medal` is the highest level whose medal the person has won. It brings those below it."""
    won = [
        game
        for game in results
        if not game.stopped and any(seat.won for seat in game.seats if seat.who == who)
    ]
    beaten = {seat.bot for game in won for seat in game.seats if not seat.won}
    chapters = (
        [entry.id for entry in entries]
        for game in puzzle_games()
        for _, entries in groupby(course(game), lambda entry: entry.chapter)
    )
    chapter = any(all(map(stars.stars.get, ids)) for ids in chapters)
    streak = max(map(stars.longest_streak, puzzle_games())) >= _STREAK
    best_medal = LEVELS.index(medal) if medal else -1
    daily = trn("Daily puzzle, {n} day in a row", "Daily puzzle, {n} days in a row", _STREAK)
    return [
        *(
            Trophy(beat(level), level in beaten, "cup", theme.GOLD, animal)
            for level, animal in CREATURES.items()
        ),
        *(
            Trophy(tr(campaign.title), has_won(who, name, results), "cup", colour, emblem)
            for (name, game), (colour, emblem) in zip(GAMES.items(), cycle(_CAMPAIGN_CUPS), strict=False)
            if (campaign := campaign_of(game))
        ),
        *(
            Trophy(tr(name), LEVELS.index(level) <= best_medal, "medal", colour, "flower")
            for level, (name, colour) in theme.MEDALS.items()
        ),
        Trophy(tr("A chapter of puzzles"), chapter, "rosette", _BLUE, "star"),
        Trophy(daily, streak, "rosette", _RIBBON, "moon"),
    ]


def draw_shelves(column: Column, trophies: Sequence[Trophy]) -> None:
    """Two shelves, or more in a narrow column. A trophy still to be won is a faint outline."""
    ui = column.ui
    across = next((count for count in (6, 4) if column.rect.w / count >= _SMALLEST + GAP), 3)
    width = column.rect.w / across
    size = min(_LARGEST, width - GAP)
    for start in range(0, len(trophies), across):
        these = trophies[start : start + across]
        above, plank = column.row(size, 0), column.row(_PLANK, TIGHT)
        below = column.row(max(ui.height(each.task, width - GAP, theme.LABEL) for each in these), LOOSE)
        ui.box(plank.moved(0, SNUG).inset(TIGHT, 0), faded(theme.BLACK, 0.5), TIGHT, blur=GAP)
        ui.box(plank, theme.WALNUT, TIGHT)
        ui.box(plank._replace(h=TIGHT), blend(theme.WALNUT, theme.GOLD, 0.3), HAIR)
        for trophy, place, words in zip(these, above.columns(across), below.columns(across), strict=False):
            _draw(ui, place.square(size), trophy)
            style, ink = (theme.LABEL, None) if trophy.earned else (theme.SMALL, ui.palette.muted)
            ui.paragraph(words.inset(TIGHT, 0), trophy.task, style, ink, "centre")


def _draw(ui: LayoutFrame, place: Rect, trophy: Trophy) -> None:
    colour = trophy.colour if trophy.earned else None
    if colour:
        ui.box(place.inset(place.w / 4), faded(colour, 0.3), place.w / 4, blur=place.w / 3)
    ui.sprite(place, Sprite("tile", theme.CLEAR, painter=_painter(trophy.form, colour)))
    height = {"cup": 0.3, "medal": 0.68, "rosette": 0.37}[trophy.form]
    centre = place.centre[0], place.y + place.h * height
    ink = blend(colour, theme.BLACK, 0.68) if colour else faded(theme.BLACK, 0.45)
    ui.sprite(Rect.around(centre, place.w * 0.32), Sprite(trophy.emblem, ink))


@cache
def _painter(form: str, colour: Colour | None) -> Callable[[int], Image.Image]:
    """Cached, because sprites are compared by their painter."""
    return partial(_paint, form, colour)


Outline = list[tuple[float, float]]


def _oval(x: float, y: float, wide: float, high: float, scallop: float = 0) -> Outline:
    angles = np.linspace(0, math.tau, 128)
    reach = 1 + scallop * np.cos(16 * angles)
    return list(zip(x + wide * reach * np.cos(angles), y + high * reach * np.sin(angles), strict=True))


def _mirrored(half: Outline) -> Outline:
    return [*half, *((1 - x, y) for x, y in reversed(half))]


def _parts(form: str, colour: Colour) -> list[tuple[Outline, Colour]]:
    """The outlines in a unit square, from back to front. `CLEAR` cuts a hole."""
    dark, light = blend(colour, theme.BLACK, 0.28), blend(colour, theme.WHITE, 0.45)
    if form == "cup":
        bowl = [(0.5 + 0.26 * math.cos(at / 10) ** 0.7, 0.1 + 0.47 * math.sin(at / 10)) for at in range(16)]
        stem = [(0.54, 0.55), (0.535, 0.68), (0.57, 0.76), (0.66, 0.8), (0.66, 0.84)]
        return [
            *((_oval(x, 0.28, 0.13, 0.14), dark) for x in (0.22, 0.78)),
            *((_oval(x, 0.28, 0.085, 0.095), theme.CLEAR) for x in (0.22, 0.78)),
            (_mirrored(stem), dark),
            (_mirrored(bowl), colour),
            (_mirrored([(0.78, 0.06), (0.78, 0.11)]), light),
            (_mirrored([(0.71, 0.84), (0.74, 1)]), blend(theme.WALNUT, theme.BLACK, 0.2)),
            (_mirrored([(0.61, 0.89), (0.61, 0.95)]), colour),
        ]
    if form == "medal":
        strap = [(0.2, 0.04), (0.4, 0.04), (0.6, 0.44), (0.42, 0.48)]
        return [
            (strap, blend(_RIBBON, theme.BLACK, 0.3)),
            ([(1 - x, y) for x, y in strap], _RIBBON),
            (_oval(0.5, 0.68, 0.31, 0.31), dark),
            (_oval(0.5, 0.68, 0.28, 0.28), light),
            (_oval(0.5, 0.68, 0.245, 0.245), colour),
        ]
    tail = [(0.36, 0.5), (0.53, 0.56), (0.42, 1), (0.35, 0.88), (0.22, 0.95)]
    return [
        (tail, dark),
        ([(1 - x, y) for x, y in tail], dark),
        (_oval(0.5, 0.37, 0.33, 0.33, 0.05), colour),
        (_oval(0.5, 0.37, 0.26, 0.26, 0.04), dark),
        (_oval(0.5, 0.37, 0.21, 0.21), blend(colour, theme.WHITE, 0.75)),
    ]


def _paint(form: str, colour: Colour | None, size: int) -> Image.Image:
    large = 3 * size  # and then shrunk, since Pillow does not smooth polygons
    picture = Image.new("RGBA", (large, large))
    for outline, fill in _parts(form, colour or theme.WHITE):
        shown = fill if colour or fill == theme.CLEAR else faded(theme.WHITE, 0.13)
        corners = [(x * large, y * large) for x, y in outline]
        ImageDraw.Draw(picture).polygon(corners, tuple(round(255 * part) for part in shown))
    # A band of light left of the middle makes it look round and polished.
    across = np.linspace(0, 1, large)
    pixels = np.array(picture, float)
    pixels[..., :3] *= (1.02 - 0.3 * across + 0.3 * np.exp(-(((across - 0.38) / 0.1) ** 2)))[:, None]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).reduce(3)
