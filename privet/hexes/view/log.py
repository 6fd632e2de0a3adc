"""The last few cards of Invasive Species, so that one that played itself can still be read."""

from privet.core.match import Match
from privet.hexes.rules import State
from privet.hexes.text import story
from privet.ui.geometry import Rect
from privet.ui.lettering import guarded, with_dice
from privet.ui.sheet import Sheet
from privet.ui.theme import LABEL, SMALL

LINE = SMALL.line


def height(lines: int) -> float:
    return lines * LINE + 14


def draw_log(sheet: Sheet, rect: Rect, match: Match[State], seen: int) -> None:
    """The latest is at the top."""
    sheet.panel(rect)
    room = rect.inset(14, 7)
    if "done" not in match.moves[:seen]:
        sheet.text(room._replace(h=LINE), "Finished cards are listed here.", SMALL, sheet.palette.muted)
    for cursor in (cursor for cursor in reversed(range(seen)) if match.moves[cursor] == "done"):
        before, after = match.states[cursor : cursor + 2]
        assert before.card
        told = with_dice(story.narrate(before, "done", after, guarded(match.names)))
        needed = len(sheet.lines(told, room.w - 76, SMALL)) * LINE
        if needed > room.h + 1 and room.y > rect.y + LINE:
            return
        row, room = room.cut_top(min(needed, room.h))
        title, rest = row.cut_left(72, 4)
        sheet.text(title._replace(h=LINE), f"{before.card.number} {before.card.name}", LABEL)
        sheet.paragraph(rest, told, SMALL, sheet.palette.muted)
