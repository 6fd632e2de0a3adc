"""The words that lie on the island: when the shallows dry, and the name of the hex under the pointer."""

from privet.games.hexes.gui.play.controller import MapController
from privet.games.hexes.gui.play.letters import Letters
from privet.games.hexes.gui.scene import island, scenery
from privet.games.hexes.gui.scene.animation import EBB
from privet.games.hexes.rules.grid import Bitboard, beside_at_least, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import crowding_spots, doomed_spots
from privet.games.hexes.rules.state import NEW_LAND, State
from privet.gui.scene.camera import Camera
from privet.gui.toolkit.geometry import Point, Rect, clamp
from privet.gui.toolkit.layout import INSET, LINE, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import CAPTION, INK, LABEL, WHITE, Colour, Style, faded
from privet.i18n.formatting import dotted
from privet.i18n.language import tr


def draw_shallows(ui: LayoutFrame, controller: MapController, sea: Rect, corners: list[Rect]) -> None:
    state, camera = controller.shown, controller.camera(ui.board)
    if not (state.over or controller.step_of(EBB, NEW_LAND)):
        key = camera, sea, corners, _drying(state), ui.scale
        for place, text in controller.cached("labels", key, lambda: _place(ui, camera, sea, corners, state)):
            _draw_label(ui, place, text, CAPTION, faded(island.DARK_SEA, 0.72))


def draw_pointer(ui: LayoutFrame, controller: MapController, sea: Rect, letters: Letters | None) -> None:
    """Draw the keys for the hexes, and name the hex under the pointer."""
    state, camera, spot = controller.match.state, controller.camera(ui.board), controller.hovered or 0
    if letters:
        marked = controller.clickable.dice(spot) | scenery.hexes_of(state, controller.suggested)
        letters.draw(ui, sea, camera, state.board.empty & ~marked & ~sum(controller.circled))
    if spot and controller.ready and sea.holds((tile := island.on_screen(spot, camera)).centre):
        remarks = [text for area, text in _drying(state).items() if area & spot] + _warnings(controller, spot)
        text = with_dice(dotted(controller.spot_name(spot), *remarks))
        above = tile.centre[0], tile.y - (LINE + SNUG if letters and spot in letters.labels else INSET)
        _draw_label(ui, _label_rect(ui, above, text, LABEL, sea), text, LABEL, faded(INK, 0.92))


def _drying(state: State) -> dict[Bitboard, str]:
    """Return each season's shallows, and the words that say when they dry."""
    return {
        area: tr("Land next season")
        if area == state.next_land
        else tr("Land in season {season}", season=season)
        for season, area in scenery.shallows_by_season(state.rules, state.board.land).items()
    }


def _warnings(controller: MapController, spot: Bitboard) -> list[str]:
    """Return the meaning of the warning mark on this hex, if it has one."""
    state = controller.match.state
    if spot in controller.clickable.lit and spot & doomed_spots(state):
        return [tr("A [6] would not survive here")]
    if spot in controller.clickable.lit and spot & crowding_spots(state):
        return [tr("This takes room from your [6]")]
    return []


def _place(
    ui: LayoutFrame, camera: Camera, sea: Rect, corners: list[Rect], state: State
) -> list[tuple[Rect, str]]:
    """Put each text well inside its shallows, where it hides no land. One with no such place is left out."""
    coast = state.board.land & ~beside_at_least(6, state.board.land)
    taken, placed = corners + [island.on_screen(spot, camera) for spot in iter_bits(coast)], []
    for area, text in _drying(state).items():
        for spot in sorted(iter_bits(area), key=lambda spot: -(neighbours(spot) & area).bit_count()):
            middle = island.on_screen(spot, camera, island.SEA_LEVEL).centre
            rect = _label_rect(ui, middle, text, CAPTION, sea)
            if sea.holds(middle) and not any(min(rect.within(other)[2:]) > TIGHT for other in taken):
                taken.append(rect.inset(-TIGHT))
                placed.append((rect, text))
                break
    return placed


def _label_rect(ui: LayoutFrame, middle: Point, text: str, style: Style, sea: Rect) -> Rect:
    rect = Rect.around(middle, ui.width(text, style) + INSET + TIGHT, style.line + TIGHT)
    return rect._replace(x=clamp(rect.x, sea.x, sea.right - rect.w), y=max(sea.y, rect.y))


def _draw_label(ui: LayoutFrame, rect: Rect, text: str, style: Style, ground: Colour) -> None:
    ui.box(rect, ground, rect.h / 2)
    ui.text(rect, text, style, WHITE, "centre")
