"""A player's rack: whole rows where there is room, and otherwise the six faces that it needs."""

from collections.abc import Sequence
from typing import NamedTuple

from privet.games.cubes.gui.scene.sprites import ALARM, ROUNDING, face_sprite, ring, wanted_sprite
from privet.games.cubes.rules.options import Rules
from privet.games.cubes.rules.pieces import COLOURS, Face
from privet.games.cubes.rules.position import Position
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import GAP, HAIR, INSET, LINE, LOOSE, PAD, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import CAPTION, GOLD, INK, LABEL, SMALL, STRONG, Colour, blend, faded, rgb
from privet.i18n.language import tr, trn

_HEAD, _LOW_HEAD, _EMBLEM = 36, 27, 24
_PLACES = 10  # in a whole row, however short the rules make it
_WHOLE_ROWS = _HEAD + len(COLOURS) * 24 + GAP  # the least height that holds them
_STACKED = 70  # the least height with the name above the faces, and not beside them
_ALARMED = rgb("8c0d0d")


class Owner(NamedTuple):
    name: str
    level: str  # a computer's
    emblems: Sequence[Sprite]  # two for a team
    moving: Colour | None  # the colour of the one to move, if this is their rack


def tallest(width: float, racks: int, room: float) -> float:
    """The height of each rack. It depends on nothing that changes in play, so racks keep their places."""
    pitch, whole = (width - 2 * INSET) / _PLACES, racks == 2 and room >= _WHOLE_ROWS
    return min(room, _HEAD + len(COLOURS) * pitch + GAP if whole else _WHOLE_ROWS - 1)


def _slot(row: Rect, place: int) -> Rect:
    pitch = row.w / _PLACES
    return Rect(row.x + pitch * place, row.y, pitch, row.h).inset(1.5).square()


def draw_row(ui: LayoutFrame, row: Rect, rules: Rules, colour: int, length: int) -> None:
    """Its cubes, the face that it needs next, and a hollow for each of the rest."""
    palette, first, last = ui.palette, _slot(row, 0), _slot(row, rules.row_length - 1)
    if rules.complete(length):
        ui.box(first._replace(w=last.right - first.x).inset(-HAIR), GOLD, first.w * ROUNDING + HAIR)
    for place in range(rules.row_length):
        face, slot = Face(colour, rules.digit(place)), _slot(row, place)
        if place <= length:
            ui.sprite(slot, (face_sprite if place < length else wanted_sprite)(palette, face))
        else:
            ui.box(slot.inset(HAIR), faded(palette.line, 0.2), slot.w * ROUNDING)


class Rack(NamedTuple):
    rect: Rect
    position: Position
    player: int

    @property
    def whole(self) -> bool:
        return self.rect.h >= _WHOLE_ROWS

    def row(self, colour: int) -> Rect:
        """All the room of one colour."""
        rect = self.rect
        if self.whole:
            pitch = (rect.h - _HEAD - GAP) / len(COLOURS)
            return Rect(rect.x + INSET, rect.y + _HEAD + colour * pitch, rect.w - 2 * INSET, pitch)
        if rect.h < _STACKED:
            return rect.inset(GAP, TIGHT).cut_right(rect.w * 0.56)[0].columns(len(COLOURS))[colour]
        body = rect.inset(GAP, 0).cut_top(self._head)[1]
        return body._replace(h=body.h - clamp(rect.h * 0.08, SNUG, LOOSE)).columns(len(COLOURS))[colour]

    @property
    def _head(self) -> float:
        return clamp(self.rect.h * 0.32, _LOW_HEAD, _HEAD)

    def slot(self, colour: int, place: int) -> Rect:
        """Where a cube goes."""
        row = self.row(colour)
        if self.whole:
            return _slot(row, place)
        size = min(row.w * 0.87, row.h * 0.73)
        return Rect(row.centre[0] - size / 2, row.y, size, size)

    def draw(self, ui: LayoutFrame, owner: Owner) -> None:
        position, rect = self.position, self.rect
        close = position.to_go(self.player) == 1 and not position.over
        ui.panel(rect, blend(ui.palette.panel, _ALARMED, 0.42) if close else None)
        if self.player in position.winners:
            ui.box(rect, GOLD, PAD, outline=HAIR)
        elif owner.moving:
            ui.box(rect, owner.moving, PAD, outline=2.5)
        self._draw_head(ui, owner, close)
        for colour, length in enumerate(position.rows[self.player]):
            if self.whole:
                draw_row(ui, self.row(colour), position.rules, colour, length)
            else:
                self._draw_need(ui, colour, length)
            if close and position.would_win(colour, self.player):
                ring(ui, self.slot(colour, length), ALARM)

    def _standing(self, brief: bool) -> tuple[str, bool]:
        """In words, and whether this rack is in front."""
        position, to_go = self.position, self.position.to_go(self.player)
        leads = all(to_go < position.to_go(rival) for rival in position.rivals(self.player))
        if self.player in position.winners:
            return tr("Winner"), True
        if to_go == 1 and not position.over:
            return tr("One to win"), True
        if leads and not brief:
            return trn("Leads, {n} to go", "Leads, {n} to go", to_go), True
        return trn("{n} to go", "{n} to go", to_go), leads

    def _draw_head(self, ui: LayoutFrame, owner: Owner, close: bool) -> None:
        rect, muted, beside = self.rect, ui.palette.muted, self.rect.h < _STACKED
        standing, leads = self._standing(beside or ui.width(owner.name, STRONG) > rect.w * 0.36)
        style, colour = (LABEL, ALARM if close else GOLD) if leads else (SMALL, muted)
        head = rect.inset(GAP, 0) if beside else rect.inset(INSET, 0).cut_top(self._head)[0].moved(0, 1)
        size = LINE if beside and owner.emblems[1:] else min(_EMBLEM, head.h - TIGHT)
        for emblem in owner.emblems:
            ui.sprite(head.cut_left(size)[0].square(), emblem)
            head = head.cut_left(size * 0.7)[1]  # a partner's overlaps it
        head = head.cut_left(size * 0.3, SNUG)[1]
        if beside:
            words = head._replace(w=self.row(0).x - head.x - HAIR).inset(0, head.h / 2 - CAPTION.line)
            top, bottom = words.cut_top(CAPTION.line)
            ui.text(top, owner.name, LABEL)
            ui.text(bottom, standing, CAPTION._replace(bold=leads), colour)
            return
        right, head = head.cut_right(ui.width(standing, style) + 2 * LOOSE * close, GAP)
        if close:
            ui.box(Rect.around(right.centre, right.w, 2 * LOOSE), ALARM, LOOSE)
        ui.text(right, standing, style, INK if close else colour, "centre")
        # Translators: a caption after a player's name, over the six faces that their rows need next.
        needs = [] if self.whole or self.position.over else [tr("needs")]
        width = ui.width(owner.name, STRONG) + 1
        if width > head.w:  # it is cut short anyway
            width = head.w - sum(ui.width(each, SMALL) + SNUG + 1 for each in needs)
        name, rest = head.cut_left(width, SNUG)
        ui.text(name, owner.name, STRONG)
        for note in (" ".join([f"({owner.level})"] * bool(owner.level) + needs), *needs):
            if note and ui.width(note, SMALL) <= rest.w:
                ui.text(rest, note, SMALL, muted)
                break

    def _draw_need(self, ui: LayoutFrame, colour: int, length: int) -> None:
        palette, rules, row = ui.palette, self.position.rules, self.row(colour)
        slot, ground = self.slot(colour, length), palette.faces[colour]
        sprite = face_sprite(palette, Face(colour, rules.digit(min(length, rules.row_length - 1))))
        if rules.complete(length):
            sprite = Sprite("star", ground, rim=GOLD, rim_size=0.2)
        ui.sprite(slot, sprite)
        room = Rect(slot.x, slot.bottom + TIGHT, slot.w, row.bottom - slot.bottom - TIGHT)
        for place, pip in enumerate(_pips(room, rules.row_length)):
            ui.box(pip, ground if place < length else faded(palette.line, 0.5), 1 if pip.w > 5 else 0)


def _pips(room: Rect, count: int) -> list[Rect]:
    """A place for each cube of a row: as a tower, in two lines or as one bar, by the height there is."""
    if room.h >= TIGHT * count:
        pitch = room.h / count
        return [
            Rect(room.x, room.bottom - pitch * (at + 1) + 1.5, room.w, pitch - 1.5) for at in range(count)
        ]
    if room.h < GAP:
        return room.columns(count)
    line = room._replace(h=(min(room.h, room.w * 0.5) - 1.5) / 2).columns(-(-count // 2), 1.5)
    return [*line, *(pip.moved(0, pip.h + 1.5) for pip in line)][:count]
