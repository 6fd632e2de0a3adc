"""The variants in force, shown during play."""

from typing import Any

from privet.core.match import Match
from privet.ui import widgets
from privet.ui.geometry import Rect
from privet.ui.sheet import Action, Column, Sheet
from privet.ui.theme import GOLD, LABEL, SMALL, faded


def show_rules_in_force(sheet: Sheet, stage: Rect, match: Match[Any], open_all: Action) -> Rect:
    """The table's variants, beside the board or above it. Gives the room left for the board."""
    rules = [rule for rule in match.game.rules_in_force(match.state) if rule[0] != "Map"]
    if not rules:
        return stage
    if stage.w < 780 or match.game.name != "privet":
        text = "  ·  ".join(meaning if title == "Table rule" else title for title, meaning in reversed(rules))
        plate, stage = stage.cut_top(min(2, len(sheet.lines(text, stage.w, SMALL))) * SMALL.line + 4)
        plate = plate._replace(w=min(plate.w, sheet.width(text, SMALL) + 8))
        sheet.paragraph(plate.moved(0, 2), text, SMALL, GOLD)
    else:
        room, stage = stage.inset(0, 8).cut_left(190)
        lines = [
            (title, "" if len(rules) > 5 and title != "Table rule" else meaning) for title, meaning in rules
        ]
        trial = Column(sheet.blank(), room.inset(10))
        _list_rules(trial, lines, room.h - 20)
        plate = room._replace(h=trial.used + 20)
        sheet.box(plate, faded(sheet.palette.panel, 0.8), 10)
        _list_rules(Column(sheet, room.inset(10)), lines, room.h - 20)
    widgets.area(sheet, plate, "rules in force", open_all, 10)
    return stage


def _list_rules(column: Column, rules: list[tuple[str, str]], room: float) -> None:
    sheet = column.sheet
    for at, (title, meaning) in enumerate(rules):
        height = min(6, len(sheet.lines(meaning, column.rect.w, SMALL))) * SMALL.line if meaning else 0
        if column.used + height + 52 > room:
            sheet.text(column.row(18), f"and {len(rules) - at} more…", LABEL)
            return
        sheet.text(column.row(18, 0), title, LABEL, GOLD)
        sheet.paragraph(column.row(height, 6), meaning, SMALL, sheet.palette.muted)
