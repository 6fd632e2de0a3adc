"""The card under the racks: the cube that is pointed at and what it does, or else what has just happened."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from privet.games.cubes.gui.choices import badge_faces
from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.scene.sprites import ALARM, TICK, face_sprite, hidden_sprite
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import Candidate, Forecast, hidden_colours
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.position import Taken
from privet.games.cubes.text import narration, remarks
from privet.games.cubes.text.names import colour_name
from privet.games.cubes.text.remarks import Effect, Remark
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, LINE, LOOSE, SNUG, TIGHT, row
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import GOLD, SMALL, STRONG, Colour
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sentence
from privet.i18n.language import N_, tr

_HEAD = LINE + TIGHT
_COUNT = LINE + HAIR + LOOSE + SNUG  # the width of an emblem with its number
_FACES = 22, 42  # the least size that is worth drawing, and the greatest
_FIRST_TURN = N_("White or gold cubes can be taken. Click one to look at it, and again to take it.")


class Bullet(NamedTuple):
    icon: Sprite | None
    text: str
    colour: Colour | None = None
    face: Sprite | None = None  # at its right


class CubeCard:
    """Fills its room from the top down, once."""

    def __init__(self, ui: LayoutFrame, room: Rect, controller: StackController) -> None:
        self._sheet, self._room, self._controller = ui, room, controller
        self._names = remarks.short(controller.match.names)
        self._written = False

    def describe(self, cell: int, advice: str | None) -> None:
        controller, palette = self._controller, self._sheet.palette
        view, ahead = controller.view, controller.aids.forecasts.get(cell)
        head = self._title(tr("Cube {cube}", cube=stack.name(cell)))
        if ahead and not ahead.own.wins:
            self._count_freed(head, ahead)
        bullets = [Bullet(None, advice, GOLD)] if advice else self._about(cell, ahead)
        # The faces give way to the words, since the stack shows them too.
        if places := self._strip(bullets[:2]):
            seen = {at: face for at, face in enumerate(view.faces[cell]) if face}
            sprites = [face_sprite(palette, face) for face in seen.values()]
            sprites += [hidden_sprite(palette, colour) for colour in hidden_colours(view, cell)]
            for place, sprite in zip(places, sprites + [face_sprite(palette, None)] * 6, strict=False):
                self._sheet.sprite(place, sprite)
            badge_faces(self._sheet, controller, cell, dict(zip(seen, places, strict=False)))
        self._write(bullets)

    def tell_news(self) -> None:
        """Who can win, and what everybody took since the player to move last did."""
        controller, palette, last = self._controller, self._sheet.palette, self._controller.shown.last
        picks = controller.picks or ([last] if last and not last.in_hand else [])
        if controller.scripted and not picks:
            return  # a lesson has its own first words
        self._write([self._threat(each) for each in controller.aids.threats[:1]])
        bullets = list(map(self._pick, picks))
        if self._room.h >= _HEAD + sum(map(self._height, bullets)):
            self._title(tr("Last taken") if picks else tr("The first cube"))
        if len(picks) == 1 and (places := self._strip(bullets)):
            bullets = [bullets[0]._replace(face=None)]
            for place, face in zip(places, picks[0].cube, strict=True):
                used = picks[0].row is not None and face == picks[0].face(picks[0].row)
                self._sheet.sprite(place, face_sprite(palette, face), 1 if used else 0.55)
        self._write(bullets or [Bullet(None, tr(_FIRST_TURN), palette.muted)])

    def compare_rows(self, held: Taken, advice: str | None) -> None:
        controller, state = self._controller, self._controller.shown
        self._title(tr("Click a face or a row") if controller.ready else tr("It fits several rows"))
        bullets = [
            Bullet(
                face_sprite(self._sheet.palette, held.face(colour)),
                remarks.row_with_one_more(state, colour),
                GOLD if state.would_win(colour) else None,
            )
            for colour in held.fits
        ]
        self._write([Bullet(None, advice, GOLD)] if advice else bullets)

    def offer_rows(self, rect: Rect, held: Taken, play: Callable[[str], None]) -> None:
        suggested = self._controller.suggested
        for place, colour in zip(rect.columns(len(held.fits), SNUG), held.fits, strict=True):
            move, label = f"place {COLOURS[colour]}", colour_name(colour).capitalize()
            label = label if self._sheet.width(label, STRONG) + 2 * GAP < place.w else str(colour + 1)
            button = Button(MAIN if move in suggested else move, label, partial(play, move))
            widgets.button(self._sheet, place, button, bright=not suggested)

    def _about(self, cell: int, ahead: Forecast | None) -> list[Bullet]:
        aids, view = self._controller.aids, self._controller.view
        if ahead:
            bullets = list(map(self._remark, aids.worth_saying(remarks.remarks(view, ahead, self._names))))
        else:
            bullets = [self._threat(each) for each in aids.threats if each.cell == cell]
            bullets += [Bullet(None, sentence(why)) for why in [view.why_not(cell, aids.player)] if why]
        return bullets or [Bullet(None, text) for text in [remarks.hidden_faces(view, cell)] if text]

    def _remark(self, remark: Remark) -> Bullet:
        effect, player, text = remark
        if effect is Effect.NO_FIT:
            return Bullet(None, text, self._sheet.palette.muted)
        icon = TICK if effect in (Effect.FITS, Effect.WINS) else self._controller.emblems[player]
        colour = ALARM if effect in remarks.DANGERS else GOLD if effect < Effect.FITS else None
        return Bullet(icon, text, colour)

    def _threat(self, threat: Candidate) -> Bullet:
        return Bullet(self._controller.emblems[threat.player], remarks.threat(threat, self._names), ALARM)

    def _pick(self, taken: Taken) -> Bullet:
        face = None if taken.row is None else face_sprite(self._sheet.palette, taken.face(taken.row))
        return Bullet(self._controller.emblems[taken.taker], narration.pick(taken, self._names), face=face)

    def _title(self, title: str) -> Rect:
        """Gives what is left of its line."""
        head, self._room = self._room.cut_top(_HEAD, TIGHT)
        self._sheet.text(head, title, STRONG)
        return head.cut_left(self._sheet.width(title, STRONG), GAP)[1]

    def _count_freed(self, head: Rect, ahead: Forecast) -> None:
        ui, muted = self._sheet, self._sheet.palette.muted
        # Translators: a caption before each player's emblem and the number of cubes that the pick frees them.
        caption, emblems = tr("frees"), self._controller.emblems
        counts = [
            (emblem, sum(each.player == at for each in ahead.freed)) for at, emblem in enumerate(emblems)
        ]
        if ui.width(caption, SMALL) + _COUNT * len(counts) > head.w:
            counts = [each for each in counts if each[1]] or counts
        for emblem, count in reversed(counts):
            number, head = head.cut_right(LOOSE, HAIR)
            place, head = head.cut_right(LINE, SNUG)
            ui.sprite(place.square(), emblem, 1 if count else 0.45)
            ui.text(number, str(count), SMALL._replace(bold=bool(count)), None if count else muted)
        if ui.width(caption, SMALL) <= head.w:
            ui.text(head, caption, SMALL, muted, "right")

    def _strip(self, below: Sequence[Bullet]) -> list[Rect]:
        """Places for a cube's six faces, if these bullets leave room."""
        size = min(self._room.w / 6 - GAP, _FACES[1], self._room.h - GAP - sum(map(self._height, below)))
        if size < _FACES[0]:
            return []
        strip, self._room = self._room.cut_top(size, GAP)
        return row(strip, *[size] * 6)

    def _words_in(self, room: Rect, bullet: Bullet) -> Rect:
        room = room.cut_left(LINE, SNUG)[1] if bullet.icon else room
        return room.cut_right(LINE, GAP)[1] if bullet.face else room

    def _height(self, bullet: Bullet) -> float:
        width = self._words_in(self._room, bullet).w
        return self._sheet.height(bullet.text, width, SMALL) + (SNUG if bullet.face else TIGHT - 1)

    def _write(self, bullets: Sequence[Bullet]) -> None:
        """As many as fit whole. The first always shows."""
        for bullet in bullets:
            height = self._height(bullet)
            if self._written and height - TIGHT > self._room.h:
                return
            self._written = True
            line, self._room = self._room.cut_top(height)
            first = line._replace(h=SMALL.line)
            if bullet.icon:
                self._sheet.sprite(first.cut_left(LINE)[0].square(), bullet.icon)
            if bullet.face:
                self._sheet.sprite(first.cut_right(LINE)[0].square().inset(-HAIR), bullet.face)
            self._sheet.paragraph(self._words_in(line, bullet), bullet.text, SMALL, bullet.colour)
