"""Privet's chapters of puzzles, and how the terminal describes a puzzle."""

from privet.core.game import Names
from privet.core.puzzle import Chapter, Puzzles
from privet.games.cubes.ai.forced_win import MAX_TURNS
from privet.games.cubes.puzzles.goal import WinIn
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.state import State
from privet.games.cubes.text.names import face_name
from privet.i18n.language import N_, tr, trn


def survey(state: State, names: Names) -> list[str]:
    """Say where the useful faces show, for a player in the terminal, who cannot turn the stack."""
    view, lines = state.view(), []
    for cell in stack.cells(view.heights):
        for face in filter(None, view.faces[cell]):
            if view.can_use(face, view.turn, MAX_TURNS):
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
    return sorted(lines)


PUZZLES: Puzzles[State] = Puzzles(
    chapters={
        "fit": Chapter(
            N_("Find the face"),
            N_("Find the face that completes your row. Turn the stack to see every side."),
        ),
        "free": Chapter(
            N_("Free your own cube"),
            N_("Free the winning cube, so that you can take it and your rival cannot."),
        ),
        "pair": Chapter(
            N_("Two to go"),
            N_("Clear the way first. Then take the two cubes that you need, one after the other."),
        ),
        "dig": Chapter(
            N_("Dig it out"),
            N_("Use two moves to dig for the winning cube. The order matters."),
        ),
        "wait": Chapter(
            N_("Wait a moment"),
            N_("Do not take the cube that fits yet. Take another cube first."),
        ),
        "plan": Chapter(
            N_("The long plan"),
            N_("Find every face that you need. Then work out which cubes are in the way."),
        ),
    },
    read_goal=lambda goal: WinIn(goal["turns"]),
    survey=survey,
)
