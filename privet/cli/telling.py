"""A match of either game, as text."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from privet.core.game import Names
from privet.core.match import Match
from privet.core.words import counted, listed
from privet.cubes.text import diagram as cubes_diagram
from privet.cubes.text import prompt as cubes_prompt
from privet.hexes.text import diagram as hexes_diagram
from privet.hexes.text import prompt as hexes_prompt


@dataclass(frozen=True)
class Teller:
    """One game's words. Each function is given a view, so none can let a hidden face out."""

    help: str
    ending: str  # the move that ends a game early
    diagram: Callable[[Any, Names], list[str]]
    question: Callable[[Any, Names], list[str]]  # what the player to move can do
    status: Callable[[Any, Names], list[str]]  # how everybody stands
    look: Callable[[Any, str, Names], list[str]]  # at one place, or with "" at all
    aside: Callable[[Any, Any], list[str]]  # what a move showed, beyond what it did


TELLERS = {
    name: Teller(
        words.HELP, words.ENDING, drawing.diagram, words.question, words.status, words.look, words.aside
    )
    for name, drawing, words in (
        ("privet", cubes_diagram, cubes_prompt),
        ("species", hexes_diagram, hexes_prompt),
    )
}


def heading(match: Match[Any]) -> list[str]:
    players = (
        f"{name} ({player.bot} computer)" if player.bot else name
        for name, player in zip(match.names, match.setup.players, strict=True)
    )
    played = f", after {counted(match.cursor, 'move')}" if match.cursor else ""
    helped = " The game is marked as assisted." if match.setup.assisted else ""
    rules = [f"{title}: {meaning}" for title, meaning in match.game.rules_in_force(match.state)]
    return [f"{match.game.title} for {listed(players)}{played}.{helped}", *rules]


def verdict(match: Match[Any]) -> str:
    return "Game over. {}. {}".format(*match.game.verdict(match.state, match.names))


def picture(match: Match[Any]) -> str:
    teller, view = TELLERS[match.game.name], match.state.view()
    last = [verdict(match)] if match.state.over else teller.question(view, match.names)
    return "\n".join([*heading(match), "", *teller.diagram(view, match.names), "", *last])
