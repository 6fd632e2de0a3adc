"""The offer of a head start, at the set-up and in the result."""

from privet.core.language import tr
from privet.storage.head_starts import HeadStartOffer
from privet.ui import widgets
from privet.ui.geometry import Rect
from privet.ui.layout import BUTTON, GAP, INSET, Column
from privet.ui.sheet import Action
from privet.ui.theme import DETAIL, GOLD, faded
from privet.ui.widgets import Button


def show_offer(column: Column, offer: HeadStartOffer, accept: Action) -> None:
    sheet, button = column.sheet, Button("offer", tr("Yes"), accept)
    width = column.rect.w - 2 * INSET - widgets.button_width(sheet, button.label) - GAP
    rect = column.row(max(BUTTON, sheet.height(offer.words, width, DETAIL)) + 2 * INSET)
    sheet.box(rect, sheet.palette.panel, INSET)
    sheet.box(rect, faded(GOLD, 0.7), INSET, outline=1)
    sheet.paragraph(rect.inset(INSET)._replace(w=width), offer.words, DETAIL)
    widgets.button_row(sheet, Rect.around(rect.centre, rect.w - 2 * INSET, BUTTON), [button], right=True)
