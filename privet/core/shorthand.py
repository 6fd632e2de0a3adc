"""Moves written short, for puzzles: `take c4` is `c4`, `line 1,0 ne` is `1,0ne`, `done` is `.`"""

from collections.abc import Iterable

from privet.core.errors import Illegal
from privet.core.game import S


def _short(move: str) -> str:
    return "." if move == "done" else "".join(move.split()[1:]) or move


def shorten(moves: Iterable[str]) -> str:
    return " ".join(map(_short, moves))


def spell_out(state: S, text: str) -> tuple[tuple[str, ...], S]:
    """The moves in full, and where they lead. In any one position, no two legal moves are short alike."""
    moves = []
    for word in text.split():
        move = next((move for move in state.legal() if _short(move) == word), None)
        if move is None:
            raise Illegal(f"no legal move is written {word}")
        moves.append(move)
        state = state.play(move)
    return tuple(moves), state
