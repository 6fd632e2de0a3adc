"""Where everything lies on the table, in a window of any size."""

from typing import NamedTuple

from privet.games.cubes.gui.scene.tray import Heap, Tray, table_camera
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.position import Position
from privet.gui.game.display import Stage
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, LOW, MARGIN, TIGHT

_BAR = 36  # the height of the buttons
_TRAY_SHARE = 0.272  # of the width
# For each number of trays, the side (0 is left) and the row (0 is the far one) of each, clockwise.
_SEATING = {2: ((0, 0), (1, 0)), 3: ((0, 1), (0, 0), (1, 0)), 4: ((0, 1), (0, 0), (1, 0), (1, 1))}


class Bands(NamedTuple):
    """The stage, divided from the top down."""

    headline: Rect
    drawer: Rect
    middle: Rect  # for the stack, between the trays
    sides: Rect  # for the trays, at its left and right
    buttons: Rect


class Places(NamedTuple):
    stack: Rect
    trays: tuple[Tray, ...]
    heap: Heap

    def tray_of(self, seat: int) -> Tray:
        return self.trays[seat % len(self.trays)]


def bands_of(stage: Stage, drawer_open: bool) -> Bands:
    low = stage.area.h < LOW
    gap = TIGHT if low else GAP
    room = stage.area.inset(GAP if low else MARGIN, gap + 2)
    buttons = stage.tools.cut_bottom(_BAR)[0]._replace(w=stage.area.right - stage.tools.x * 2)
    if stage.buttons:
        room = room._replace(h=stage.tools.y - GAP - room.y)
    headline, middle = room.cut_top((40 if low else 58) * stage.headline, gap * stage.headline)
    drawer, middle = middle.cut_top((52 if low else 60) * drawer_open, gap * drawer_open)
    if low:  # the headline and the list stand between the trays, which then have the whole height
        headline, drawer = (each.inset(room.w * (_TRAY_SHARE + 0.016), 0) for each in (headline, drawer))
    return Bands(headline, drawer, middle, room if low else middle, buttons)


def places_in(window: Rect, stage: Rect, middle: Rect, sides: Rect, position: Position) -> Places:
    rows, length = 1 if position.racks == 2 else 2, position.rules.row_length
    between = sides.h * 0.03
    # Two long trays can be wider, since they lie further back, where the turntable curves away.
    wider = rows == 1 and length > 8 and stage.h >= LOW
    tallest = min(sides.h / rows - between / 2, sides.w * 0.28)
    most = Rect(0, 0, sides.w * _TRAY_SHARE * (1.1 if wider else 1), tallest)
    unit, wide, high = Tray.size(most, length, len(COLOURS))
    stack = middle.inset(wide * 0.95 if wider else wide + TIGHT, 0)
    # Narrow trays keep near the turntable, unless the headline stands between them.
    nearer = max(0, stack.w - stack.h * 1.08) * 0.3 if sides == middle else 0
    stack, sides = stack.inset(nearer, 0), sides.inset(nearer, 0)
    between += min(between, (most.h - high) / 2)
    top = sides.y + (sides.h - high * rows - between * (rows - 1)) * (0.16 if rows == 1 else 0.5)

    def place(side: int, row: int) -> Rect:
        return Rect(sides.right - wide if side else sides.x, top + row * (high + between), wide, high)

    camera, colours = table_camera(window), range(len(COLOURS))
    trays = tuple(Tray.within(camera, place(*at), length, colours) for at in _SEATING[position.racks])
    from_aside = table_camera(window, 38)  # like the stack, so that the heap shows its height
    free = place(1, 1).within(sides)
    if position.racks < 4 and free.h > 4 * unit:
        return Places(stack, trays, Heap(from_aside, free.centre, min(unit * 0.9, free.h / 6)))
    size = max(2, min(stack.w, stack.h) / 29)
    x = stack.centre[0] + min(stack.w / 2 - 2 * size, size * 13.5)
    return Places(stack, trays, Heap(from_aside, (x, min(stack.bottom, stage.bottom - 2.2 * size)), size))
