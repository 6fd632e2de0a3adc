"""The lowest panel: a few words on what is about to happen, and the buttons that make it so."""

from functools import partial

from privet.core.engine import START_AUTOPLAY, STOP_AUTOPLAY
from privet.games.hexes.gui.controller import MapController
from privet.games.hexes.rules.preview import sixes_lost
from privet.games.hexes.text import remarks
from privet.gui.game.panels import PanelActions
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, HAIR, INSET, PAD, ROW, TIGHT, scrolling
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import CAPTION, DANGER, DETAIL, GOLD, SMALL, Colour
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr

HEIGHT, LEAST_HEIGHT = 126, 98
_OTHER_SHARE = 0.68  # the most of the row that a button beside the main one takes


def draw(ui: LayoutFrame, rect: Rect, controller: MapController, actions: PanelActions) -> None:
    tight = rect.h < HEIGHT
    ui.panel(rect)
    bottom, top = rect.inset(PAD, GAP if tight else INSET).cut_bottom(ROW if tight else BUTTON, TIGHT)
    text, colour = _words(controller, actions)
    styles = DETAIL, SMALL, CAPTION._replace(bold=False)
    style = next((each for each in styles if ui.height(text, top.w, each) <= top.h), styles[-1])
    with scrolling(ui, "outlook", top, slack=0) as column:
        column.write(text, style, colour)
    main = actions.main or _main(controller, actions)
    if other := None if actions.main else _winding(controller, actions):
        place, bottom = bottom.cut_left(
            min(widgets.button_width(ui, other.label), bottom.w * _OTHER_SHARE), GAP
        )
        widgets.button(ui, place, other)
        if controller.offering and not _asked(controller):
            ui.box(place, GOLD, place.h / 2, outline=HAIR)
    widgets.button(ui, bottom, main)


def _asked(controller: MapController) -> bool:
    """The player has pressed Wind down…, so the buttons answer that, and Enter passes no card."""
    return controller.offering and controller.offer.asked(controller.match.state)


def _main(controller: MapController, actions: PanelActions) -> Button:
    state = controller.match.state
    if controller.fast_forwarding and not state.over:
        return Button(MAIN, tr("Stop winding down"), partial(actions.play, STOP_AUTOPLAY))
    if _asked(controller):
        return Button(MAIN, tr("Wind down"), partial(actions.play, START_AUTOPLAY))
    possible = controller.ready and state.card and not state.thinning and controller.wanted in (None, "done")
    return Button(MAIN, tr("Done"), partial(actions.play, "done") if possible else None)


def _winding(controller: MapController, actions: PanelActions) -> Button | None:
    """Unless the offer stands already, the first press only says what winding down would keep."""
    state = controller.match.state
    if _asked(controller):
        return Button("cancel", tr("Cancel"), partial(controller.offer.ask, None))
    if controller.offering:
        return Button("wind down", tr("Wind down"), partial(actions.play, START_AUTOPLAY))
    own = state.board.dice[state.turn]
    coming = controller.preview()
    if controller.can_wind_down and own[6] and not (own[4] | own[5] or (coming and coming.ends)):
        return Button("wind down", tr("Wind down…"), partial(controller.offer.ask, state))
    return None


def _words(controller: MapController, actions: PanelActions) -> tuple[str, Colour | None]:
    if _asked(controller):
        return with_dice(controller.offer.words(controller.match.state)), GOLD
    if advice := actions.advice:
        first = [tr("Press Done.")] * (controller.suggested == ("done",))
        return " ".join([*first, advice, *[tr("H plays it.")] * bool(controller.suggested)]), GOLD
    state, coming = controller.match.state, controller.preview()
    if not coming:
        return "", None
    names = escape_dice(controller.match.names)
    told, warning = remarks.of_hex(state, controller.hovered, controller.prospect(), names)
    if not told and controller.offering and not sixes_lost(state, coming.board):
        return with_dice(controller.offer.words(state)), GOLD
    if not (told or actions.main):  # another button stands in Done's place
        told, warning = remarks.of_done(state, coming, names)
    return with_dice(told), DANGER if warning else None
