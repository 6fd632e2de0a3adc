"""The offer of a head start, at the set-up and in the result."""

from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, Column
from privet.gui.toolkit.layout_frame import Action
from privet.gui.toolkit.theme import DETAIL, GOLD, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr
from privet.storage.head_starts import HeadStartOffer


def show_offer(column: Column, offer: HeadStartOffer, accept: Action) -> None:
    sheet, button = column.sheet, Button("offer", tr("Yes"), accept)
    width = column.rect.w - 2 * INSET - widgets.button_width(sheet, button.label) - GAP
    rect = column.row(max(BUTTON, sheet.height(offer.words, width, DETAIL)) + 2 * INSET)
    sheet.box(rect, sheet.palette.panel, INSET)
    sheet.box(rect, faded(GOLD, 0.7), INSET, outline=1)
    sheet.paragraph(rect.inset(INSET)._replace(w=width), offer.words, DETAIL)
    widgets.button_row(sheet, Rect.around(rect.centre, rect.w - 2 * INSET, BUTTON), [button], right=True)
