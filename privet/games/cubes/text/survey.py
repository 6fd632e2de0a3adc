"""Where the faces that a puzzle turns on can be seen, for somebody who has no stack to turn."""

from privet.core.game import Names
from privet.games.cubes.ai.forced_win import FARTHEST
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.state import State
from privet.games.cubes.text.names import face_name
from privet.i18n.language import tr, trn


def survey(state: State, names: Names) -> list[str]:
    view, lines = state.view(), []
    for cell in stack.cells(view.heights):
        for face in filter(None, view.faces[cell]):
            if view.can_use(face, view.turn, FARTHEST):
                fields = {"face": face_name(face), "cube": stack.name(cell)}
                above = view.heights[cell % stack.COLUMNS] - 1 - cell // stack.COLUMNS
                lines.append(
                    trn(
                        "The {face} shows in {cube}, under {n} cube.",
                        "The {face} shows in {cube}, under {n} cubes.",
                        above,
                        **fields,
                    )
                    if above
                    else tr("The {face} shows on the top cube of {cube}.", **fields)
                )
    return [*sorted(lines), tr("Type board for the heights of the columns.")]
