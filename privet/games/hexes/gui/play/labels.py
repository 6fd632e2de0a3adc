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


def draw(ui: LayoutFrame, controller: MapController, sea: Rect, letters: Letters | None) -> None:
    state, camera, spot = controller.shown, controller.camera(ui.board), controller.hovered or 0
    shallows = scenery.shallows_by_season(state.rules, state.board.land)
    drying = {area: _when_dry(season - (state.season or 0), season) for season, area in shallows.items()}
    if not (state.over or controller.step_of(EBB, NEW_LAND)):
        key = camera, sea, drying, ui.scale
        for place, text in controller.cached("labels", key, lambda: _place(ui, camera, sea, state, drying)):
            _draw_label(ui, place, text, CAPTION, faded(island.DARK_SEA, 0.72))
    if letters:
        ghosts = controller.clickable.dice(spot)
        marked = (
            ghosts | scenery.hexes_of(controller.match.state, controller.suggested) | sum(controller.circled)
        )
        letters.draw(ui, sea, camera, controller.match.state.board.empty & ~marked)
    if spot and controller.ready and sea.holds((tile := island.on_screen(spot, camera)).centre):
        remarks = [text for area, text in drying.items() if area & spot] + _warnings(controller, spot)
        text = with_dice(dotted(controller.spot_name(spot), *remarks))
        above = tile.centre[0], tile.y - (LINE + SNUG if letters and spot in letters.labels else INSET)
        _draw_label(ui, _label_rect(ui, above, text, LABEL, sea), text, LABEL, faded(INK, 0.92))


def _when_dry(seasons_ahead: int, season: int) -> str:
    return tr("Dry next season") if seasons_ahead == 1 else tr("Dry in season {season}", season=season)


def _warnings(controller: MapController, spot: Bitboard) -> list[str]:
    """Return the meaning of the warning mark on this hex, if it has one."""
    state = controller.match.state
    if spot in controller.clickable.lit and spot & doomed_spots(state):
        return [tr("A [6] would not survive here")]
    if spot in controller.clickable.lit and spot & crowding_spots(state):
        return [tr("This crowds your [6]")]
    return []


def _place(
    ui: LayoutFrame, camera: Camera, sea: Rect, state: State, texts: dict[Bitboard, str]
) -> list[tuple[Rect, str]]:
    """Put each text well inside its shallows, where it hides no land. One with no such place is left out."""
    coast = state.board.land & ~beside_at_least(6, state.board.land)
    taken, placed = [island.on_screen(spot, camera) for spot in iter_bits(coast)], []
    for area, text in texts.items():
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
