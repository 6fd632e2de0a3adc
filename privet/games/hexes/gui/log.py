"""The last few turns, latest first, so that one that played itself can still be read."""

from collections.abc import Sequence

from privet.core.game import Names
from privet.games.hexes.rules.state import State
from privet.games.hexes.text import changes
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, PAD, scrolling
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import DANGER, SMALL
from privet.i18n.language import tr

_TURNS = 4  # beyond one for each player


def height(room: float) -> float:
    """Of as many whole lines as fit, and two at least."""
    return 2 * GAP + SMALL.line * max(2, (room - 2 * GAP) // SMALL.line)


def draw(ui: LayoutFrame, rect: Rect, states: Sequence[State], names: Names) -> None:
    ui.panel(rect)
    room, muted = rect.inset(PAD, GAP), ui.palette.muted
    turns = changes.recent(states, escape_dice(names), _TURNS + len(names))
    turns = [(with_dice(told), loss) for told, loss in turns] or [(tr("What happens is told here."), False)]
    heights = {at: ui.height(told, room.w, SMALL) for at, (told, _) in enumerate(turns)}
    while len(heights) > 1 and sum(heights.values()) > room.h:
        # The oldest makes way, but news of a lost [6] outlasts the rest.
        del heights[max(heights, key=lambda at: (not turns[at][1], at))]
    with scrolling(ui, "log", room, slack=0) as column:  # one long turn may still be too much
        for at in heights:
            told, loss = turns[at]
            column.write(told, SMALL, DANGER if loss else muted if at else None, 0)
