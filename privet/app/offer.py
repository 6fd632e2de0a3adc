"""The offer of a head start, at the set-up and in the result."""

from privet.storage.runs import Offer
from privet.ui import widgets
from privet.ui.layout import GAP, INSET, ROW, TIGHT, Column
from privet.ui.sheet import Action
from privet.ui.theme import DETAIL, GOLD, faded
from privet.ui.widgets import Button


def show_offer(column: Column, offer: Offer, label: str, accept: Action) -> None:
    sheet = column.sheet
    height = len(sheet.lines(offer.words, column.rect.w - 2 * INSET, DETAIL)) * DETAIL.line
    rect = column.row(height + GAP + ROW + 2 * INSET, TIGHT)
    sheet.box(rect, sheet.palette.panel, INSET)
    sheet.box(rect, faded(GOLD, 0.7), INSET, outline=1)
    words, bar = rect.inset(INSET).cut_top(height, GAP)
    sheet.paragraph(words, offer.words, DETAIL)
    widgets.button_row(sheet, bar, [Button("offer", label, accept)], right=True)
