"""The last few cards of Invasive Species, so that one that played itself can still be read."""

from itertools import islice

from privet.core.match import Match
from privet.hexes import words
from privet.hexes.rules import State
from privet.ui.geometry import Rect
from privet.ui.lettering import with_dice
from privet.ui.sheet import Sheet
from privet.ui.theme import LABEL, SMALL

LINE = 20


def height(lines: int) -> float:
    return lines * LINE + 14


def draw_log(sheet: Sheet, rect: Rect, match: Match[State], seen: int) -> None:
    """The latest is at the top."""
    sheet.panel(rect)
    room = rect.inset(14, 7)
    finished = (cursor for cursor in reversed(range(seen)) if match.moves[cursor] == "done")
    for cursor in islice(finished, round(room.h / LINE)):
        before, after = match.states[cursor : cursor + 2]
        assert before.card
        placed = sum(each.dice.bit_count() for each in before.placed)
        clauses = [f"placed {words.dice(placed, before.card.may.die)}"] * bool(placed)
        told = with_dice("; ".join(clauses + words.happenings(before, after)) or "nothing changed")
        row, room = room.cut_top(LINE)
        title, rest = row.cut_left(72, 4)
        sheet.text(title, f"{before.card.number} {before.card.name}", LABEL)
        who = f"{match.names[before.turn][:10]}: " * (before.players > 1)
        sheet.text(rest, who + told, SMALL, sheet.palette.muted)
    if room.h == rect.h - 14:
        sheet.text(room._replace(h=LINE), "Finished cards are listed here.", SMALL, sheet.palette.muted)
