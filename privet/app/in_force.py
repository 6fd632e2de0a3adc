"""The variants in force, shown during play."""

from privet.core.game import State
from privet.ui import widgets
from privet.ui.geometry import Rect
from privet.ui.layout import GAP, HAIR, LINE, LOOSE, SNUG, TIGHT, Column
from privet.ui.panels import Panels
from privet.ui.sheet import Action, Sheet
from privet.ui.theme import GOLD, LABEL, SMALL, faded

_ROOMY, _LIST = 780, 190  # the width of a stage that has room for a list, and of the list


def show_rules_in_force(sheet: Sheet, stage: Rect, panels: Panels[State], open_all: Action) -> Rect:
    """The table's variants, beside the board or above it. Gives the room left for the board."""
    rules = panels.variants()
    if not rules:
        return stage
    if stage.w < _ROOMY or not panels.variants_beside:
        text = "  ·  ".join(meaning if title == "Table rule" else title for title, meaning in reversed(rules))
        plate, stage = stage.cut_top(min(2, len(sheet.lines(text, stage.w, SMALL))) * SMALL.line + TIGHT)
        plate = plate._replace(w=min(plate.w, sheet.width(text, SMALL) + GAP))
        sheet.paragraph(plate.moved(0, HAIR), text, SMALL, GOLD)
    else:
        room, stage = stage.inset(0, GAP).cut_left(_LIST)
        lines = [
            (title, "" if len(rules) > 5 and title != "Table rule" else meaning) for title, meaning in rules
        ]
        trial = Column(sheet.blank(), room.inset(LOOSE))
        _list_rules(trial, lines, room.h - 2 * LOOSE)
        plate = room._replace(h=trial.used + 2 * LOOSE)
        sheet.box(plate, faded(sheet.palette.panel, 0.8), LOOSE)
        _list_rules(Column(sheet, room.inset(LOOSE)), lines, room.h - 2 * LOOSE)
    widgets.area(sheet, plate, "rules in force", open_all, LOOSE)
    return stage


def _list_rules(column: Column, rules: list[tuple[str, str]], room: float) -> None:
    sheet = column.sheet
    for at, (title, meaning) in enumerate(rules):
        height = min(6, len(sheet.lines(meaning, column.rect.w, SMALL))) * SMALL.line if meaning else 0
        if column.used + height + 3 * LINE > room:
            sheet.text(column.row(LINE), f"and {len(rules) - at} more…", LABEL)
            return
        sheet.text(column.row(LINE, 0), title, LABEL, GOLD)
        sheet.paragraph(column.row(height, SNUG), meaning, SMALL, sheet.palette.muted)
