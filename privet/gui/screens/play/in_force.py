"""The variants in force, as one quiet line."""

from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, LINE, TIGHT
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.theme import INK, SMALL, faded
from privet.i18n.formatting import dotted
from privet.i18n.language import tr, trn


def rules_line(ui: LayoutFrame, rules: list[tuple[str, str]], width: float) -> str:
    """The newest first, and as many as fit. The table's own come whole, since only the table keeps them."""
    names = [meaning if title == tr("Table rule") else title for title, meaning in reversed(rules)]
    lines = [
        dotted(*names[:count], *[trn("{n} more", "{n} more", len(names) - count)] * (count < len(names)))
        for count in range(len(names), 0, -1)
    ]
    return next((line for line in lines if ui.width(line, SMALL) <= width), dotted(*names))


def show_rules_in_force(ui: LayoutFrame, stage: Rect, rules: list[tuple[str, str]], open_all: Action) -> Rect:
    """Along the foot of the stage. Gives the room above it."""
    if not rules:
        return stage
    line, stage = stage.cut_bottom(LINE + TIGHT)
    text = rules_line(ui, rules, line.w - 2 * GAP)
    plate = line._replace(w=min(line.w, ui.width(text, SMALL) + 2 * GAP))
    ui.box(plate, faded(INK, 0.75), GAP)  # a shore may reach this far
    ui.text(plate.inset(GAP, 0), text, SMALL, ui.palette.muted)
    widgets.area(ui, plate, "rules in force", open_all, GAP)
    return stage
