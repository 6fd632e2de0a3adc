"""What a game says in the terminal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from privet.core.appearance import Help
from privet.core.game import Names, V


@dataclass(frozen=True)
class TextUI(Generic[V]):
    """One game's words. Each function is given a view, so none can let a hidden face out."""

    help: str
    diagram: Callable[[V, Names], list[str]]
    question: Callable[[V, Names], list[str]]  # what the player to move can do
    status: Callable[[V, Names], list[str]]  # how everybody stands
    look: Callable[[V, str, Names], list[str]]  # at one place, or with "" at all
    aside: Callable[[V, V], list[str]]  # what a move showed, beyond what it did
    for_help: "Callable[[Help], TextUI[V]] | None" = None  # the words for a person who has chosen their help
    endings: str = ""  # the help on ending a game sooner, which a puzzle leaves out
    # Where people have other names for places than records do, these two translate a move between them.
    read_names: Callable[[V, str], str] = lambda view, line: line
    write_names: Callable[[V, str], str] = lambda view, move: move
