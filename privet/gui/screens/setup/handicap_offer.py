"""The offer of a handicap, at the set-up and in the result."""

from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, Column
from privet.gui.toolkit.layout_frame import Action
from privet.gui.toolkit.theme import DETAIL, GOLD, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr
from privet.storage.series import HandicapOffer


def show_offer(column: Column, offer: HandicapOffer, accept: Action) -> None:
    ui, button = column.ui, Button("offer", tr("Yes"), accept)
    width = column.rect.w - 2 * INSET - widgets.button_width(ui, button.label) - GAP
    rect = column.row(max(BUTTON, ui.height(offer.text, width, DETAIL)) + 2 * INSET)
    ui.box(rect, ui.palette.panel, INSET)
    ui.box(rect, faded(GOLD, 0.7), INSET, outline=1)
    ui.paragraph(rect.inset(INSET)._replace(w=width), offer.text, DETAIL)
    widgets.button_row(ui, Rect.around(rect.centre, rect.w - 2 * INSET, BUTTON), [button], right=True)
