"""The scores at the top right, and the harvested flowers that fly to them."""

import math
from collections import Counter

from privet.core.game import Names
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.play.controller import MapController
from privet.games.hexes.gui.scene import animation, island
from privet.games.hexes.rules.board import BLOCK
from privet.games.hexes.rules.grid import hexes
from privet.games.hexes.rules.preview import preview
from privet.games.hexes.rules.state import HARVEST, State
from privet.gui.scene.camera import Camera
from privet.gui.toolkit.geometry import Rect, between, ease, ease_out, mix
from privet.gui.toolkit.layout import GAP, INSET, LINE, LOW, ROW, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import CAPTION, CREAM, DANGER, GOLD, INK, SMALL, STRONG, Style, faded
from privet.i18n.language import tr, trc, trn

_OPEN_FLOWER = 1.55  # its width, in hexes


def is_small(ui: LayoutFrame, room: Rect) -> bool:
    """Return whether the scores and the headline must make do with little room."""
    return ui.area.h < LOW or room.w < 860


def next_player(state: State) -> int | None:
    """Return who plays after the player to move, or None if nobody is sure to."""
    if state.over or state.players == 1:
        return None
    if not state.card or state.players_done + 1 < state.players:
        return (state.turn + 1) % state.players
    if state.rules.seasons:
        is_last_card = state.season == state.rules.seasons and state.card.number == 6
    else:
        is_last_card = bool(state.short_of_blocks) or preview(state).ends
    return None if is_last_card else state.next_leader


class Scores:
    """One plate for each player, and in the printed game one more for the blocks."""

    def __init__(self, controller: MapController, room: Rect, small: bool) -> None:
        self._controller, self._small = controller, small
        state, game = controller.shown, controller.match.setup.campaign
        self._target = game.target if game and state.rules.seasons else 0
        height, gap = (28, TIGHT) if small else (42, SNUG) if state.players > 1 else (58, SNUG)
        width = 104 if small else 208 if state.players > 1 else 148
        self._plates = [
            Rect(room.right - width, room.y + seat * (height + gap), width, height)
            for seat in range(state.players)
        ]
        self._blocks = self._plates[-1].moved(0, height + gap)._replace(h=24 if small else 32)
        last = self._plates[-1] if state.rules.seasons and not self._target else self._blocks
        self.rect = Rect(last.x, room.y, width, last.bottom - room.y).inset(-ROW * (state.players > 1), 0)

    def _flower_and_score(self, seat: int) -> tuple[Rect, Rect]:
        plate = self._plates[seat]
        score, rest = plate.inset(plate.h / 3, 0).cut_right(0.95 * plate.h)
        flower = Rect.around(rest.cut_right(0.8 * plate.h)[0].centre, 0.8 * plate.h)
        return flower, score

    def lay_out(self, ui: LayoutFrame, state: State, names: Names) -> None:
        controller, harvesting = self._controller, self._controller.step_of(HARVEST)
        for seat, plate in enumerate(self._plates):
            ui.box(plate, ui.palette.panel, plate.h / 2)
            ui.sprite(self._flower_and_score(seat)[0], flat.flower(controller.style, seat))
            if not harvesting:
                self._draw_score(ui, seat, state.scores[seat])
            if state.players > 1:
                self._draw_player(ui, state, seat, names[seat])
        if (following := next_player(state)) is not None and not harvesting:
            tag = self.tags(ui)[following]
            ui.box(tag, CREAM, LINE / 2)
            ui.text(tag, trc("next player", "next"), CAPTION, INK, "centre")
        if state.blocks_left is not None:
            self._draw_blocks(ui, state.blocks_left)
        elif self._target:
            self._draw_target(ui, state.scores[0])

    def tags(self, ui: LayoutFrame) -> list[Rect]:
        """Return, for each seat at a table, the place of the tag that says that it plays next."""
        width = ui.width(trc("next player", "next"), CAPTION) + INSET
        plates = self._plates if self._plates[1:] else []
        return [Rect.around((plate.x - width / 2 - TIGHT, plate.centre[1]), width, LINE) for plate in plates]

    def _draw_score(self, ui: LayoutFrame, seat: int, score: int) -> None:
        place = self._flower_and_score(seat)[1]
        ui.text(place, str(score), Style(place.h * (0.6 if score < 100 else 0.42), True), GOLD, "right")

    def _draw_player(self, ui: LayoutFrame, state: State, seat: int, name: str) -> None:
        plate, look = self._plates[seat], self._controller.looks[seat]
        if seat in state.winners or (seat == state.turn and not state.over):
            ui.box(plate, look.line, plate.h / 2, outline=2.5)
        emblem, words = plate.cut_left(plate.h)
        ui.sprite(emblem.inset(plate.h / 8), look.sprite)
        if not self._small:
            ui.text(words._replace(w=self._flower_and_score(seat)[0].x - words.x), name, STRONG)

    def _draw_blocks(self, ui: LayoutFrame, count: int) -> None:
        plate = self._blocks
        ui.box(plate, ui.palette.panel, plate.h / 2)
        thicket, words = plate.cut_left(plate.h + GAP)
        flat.draw_piece(ui, thicket.square(), BLOCK, self._controller.style)
        text = trn("{n} block left", "{n} blocks left", count)
        text = text if ui.width(text, SMALL) < words.w - INSET else str(count)
        ui.text(words.cut_right(INSET)[1], text, SMALL, DANGER if count < 5 else None, "right")

    def _draw_target(self, ui: LayoutFrame, score: int) -> None:
        """Draw the voyage's target on a plate that fills as the score comes nearer."""
        plate, reached = self._blocks, score >= self._target
        ui.box(plate, GOLD if reached else ui.palette.panel, plate.h / 2)
        if score and not reached:
            filled = plate._replace(w=max(plate.h, plate.w * score / self._target))
            ui.box(filled, faded(GOLD, 0.35), plate.h / 2)
        text = tr("Target: {n}", n=self._target)
        ui.text(plate, text, CAPTION if self._small else STRONG, INK if reached else None, "centre")

    def draw_harvest(self, ui: LayoutFrame, camera: Camera) -> None:
        """Draw the flowers as they open and fly, and the scores as they count up."""
        controller, step = self._controller, self._controller.step_of(HARVEST)
        if not step:
            return
        seconds, pieces = controller.timeline.progress * step.seconds, step.before.board.pieces()
        # Each player's flowers fly together, from left to right.
        flowers = sorted(
            hexes(step.before.board.numbered(6)), key=lambda at: (pieces[at].owner, island.centre(at))
        )
        gained = Counter(pieces[at].owner for at in flowers[: controller.flowers_landed])
        for seat, plate in enumerate(self._plates):
            self._draw_score(ui, seat, step.before.scores[seat] + gained[seat])
            if gained[seat]:
                ui.box(plate, GOLD, plate.h / 2, outline=2.5)
                words = plate.moved(-plate.w - GAP, 0)
                ui.text(words, f"+{gained[seat]}", Style(0.6 * plate.h, True), GOLD, "right")
        for index, at in reversed(list(enumerate(flowers))[controller.flowers_landed :]):
            home, goal = island.on_screen(at.area, camera, 0.3), self._flower_and_score(pieces[at].owner)[0]
            opened = ease_out(seconds / animation.OPENING * 1.4 - 0.4 * index / len(flowers))
            flown = ease((seconds - animation.take_off(index, len(flowers))) / animation.FLIGHT)
            x, y = between(home.centre, goal.centre, flown)
            width = mix(home.w * mix(1, _OPEN_FLOWER, opened), goal.w, flown**2)
            place = Rect.around(
                (x, y - home.w * (0.3 * opened * (1 - flown) - math.sin(math.pi * flown))), width
            )
            ui.box(place.inset(0.15 * width), faded(GOLD, 0.8 * opened), width, blur=0.25 * width)
            # One painted size for all flowers keeps the sprite from being painted again in each frame.
            ui.sprite(place, flat.flower(controller.style, pieces[at].owner), painted=96)
