"""A position of Privet, drawn in text."""

from privet.core.game import Names
from privet.games.cubes.rules.pieces import COLOURS, TOP
from privet.games.cubes.rules.stack import SIZE
from privet.games.cubes.rules.state import View
from privet.games.cubes.text.names import colour_name
from privet.i18n.language import tr


def diagram(view: View, names: Names) -> list[str]:
    return [*map(str.rstrip, _stack(view)), "", *_rows(view, names)]


def _stack(view: View) -> list[str]:
    """From above, with north at the top."""
    takeable = [] if view.over or view.held else view.takeable(view.turn)

    def column(at: int) -> str:
        if not view.heights[at]:
            return "  .   "
        face = view.top(at)[TOP]
        text = f"{view.heights[at]}:{face.code if face else '??'}"
        return f"[{text}]" if at in takeable else f" {text} "

    return [
        tr("{n} left in the stack. North is up; height:top face; [ ] can be taken.", n=view.cubes_left),
        *(f"{y + 1} " + " ".join(column(x + SIZE * y) for x in range(SIZE)) for y in reversed(range(SIZE))),
        "    " + "      ".join("abcdef"),
    ]


def _rows(view: View, names: Names) -> list[str]:
    """Names come last, where their width cannot spoil the columns."""
    heads = [*map(colour_name, range(len(COLOURS))), tr("to go")]
    wide = 1 + max(map(len, heads))
    lines = ["".join(head.rjust(wide) for head in heads) + "   " + tr("cubes in each row")]
    for player, rows in enumerate(view.rows):
        lines.append(
            "".join(f"{count:{wide}}" for count in (*rows, view.to_go(player))) + f"   {names[player]}"
        )
    return lines
