"""A bot of one's own: a Python function that `--players FILE.py:FUNCTION` puts in a seat.

`choose` and `check` run the user's code, so they are called only in a worker process, which can be ended.
"""

import faulthandler
import os
import runpy
import sys
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, partial
from threading import get_ident
from typing import Any, TypeVar

from privet.core import limits
from privet.core.errors import PrivetError
from privet.core.game import Game, S
from privet.core.match import tidy
from privet.core.record import OWN_BOT, Player
from privet.games import seated
from privet.i18n.formatting import clipped, numbered, quoted
from privet.i18n.language import tr
from privet.referee.worker import BlockingWorker

T = TypeVar("T")


def names_a_bot(kind: str) -> bool:
    return ":" in kind or kind.lower().endswith(".py")


def seated_with_bots(game: str, kinds: Sequence[str]) -> tuple[Player, ...]:
    """Return the players for `--players`. Raise `PrivetError` if a bot's function cannot be loaded."""
    players = list(seated(game, ["human" if names_a_bot(kind) else kind.lower() for kind in kinds]))
    with BlockingWorker() as worker:
        for seat, kind in enumerate(kinds):
            if names_a_bot(kind):
                worker.run(partial(check, kind, limits.BOT_SECONDS))
                taken = [player.name for player in players]
                name = next(each for each in numbered(_split(kind)[1]) if each not in taken)
                players[seat] = Player(name, OWN_BOT, source=kind)
    return tuple(players)


def check(source: str, seconds: float) -> None:
    _call(source, seconds, partial(_load, source))


def choose(source: str, seconds: float, game: Game[S], state: S) -> str:
    """Return the bot's move, or raise `PrivetError` to say what it did instead. It is given only the view.

    `game` is sent along so that the process imports it, which makes `str(view)` the diagram.
    """
    move, name = _call(source, seconds, lambda: _load(source)(state.view())), _split(source)[1]
    if not isinstance(move, str):
        raise PrivetError(
            tr("{name} returned {value}, and not a move", name=name, value=clipped(repr(move), 40))
        )
    if tidy(move) in state.legal():
        return move
    problem = tr("{name} chose {move}, which is not a legal move", name=name, move=quoted(move))
    try:
        state.play(tidy(move))
    except PrivetError as reason:
        raise PrivetError(f"{problem}: {reason}") from None
    raise PrivetError(problem)  # the move was to end the game early, which a bot may not do


def _split(source: str) -> tuple[str, str]:
    file, _, function = source.rpartition(":")  # the last colon, since a path on Windows has one too
    if not file or not function.isidentifier():
        raise PrivetError(f"a bot is written FILE.py:FUNCTION, but this is {source}")
    return os.path.expanduser(file), function


@cache
def _load(source: str) -> Callable[[Any], object]:
    file, name = _split(source)
    if not os.path.isfile(file):
        raise _NotLoaded(f"{file}: there is no such file")
    sys.path.append(os.path.dirname(os.path.abspath(file)))  # so that it can import the files beside it
    function: Callable[[Any], object] | None = runpy.run_path(file, run_name="own_bot").get(name)
    if not callable(function):
        raise _NotLoaded(f"{file} has no function called {name}")
    return function


class _NotLoaded(PrivetError):
    """The file or the function is missing. Any other error comes from the user's code."""


def _call(source: str, seconds: float, action: Callable[[], T]) -> T:
    """Run the user's code, and turn an exception or a timeout into a `PrivetError`."""
    file, name = _split(source)
    sys.stdout = sys.stderr  # a bot's prints must not get into the output of `--json`
    thread = ThreadPoolExecutor(1)  # so that this thread can give up waiting
    thread_id = thread.submit(get_ident).result()
    with open(os.devnull, "w") as nowhere:
        # Code that is stuck inside one C call stops every Python thread, but this timer ends the process.
        faulthandler.dump_traceback_later(seconds + 2, file=nowhere, exit=True)
        future = thread.submit(action)
        answered = wait([future], seconds).done
        faulthandler.cancel_dump_traceback_later()
    thread.shutdown(wait=False)
    if not answered:
        place = _error_location(file, traceback.extract_stack(sys._current_frames()[thread_id]))
        raise PrivetError(tr("{name} gave no answer in {seconds} s", name=name, seconds=seconds) + place)
    error = future.exception()
    if error is None or isinstance(error, _NotLoaded):
        return future.result()
    cause = clipped(f"{type(error).__name__}: {error}".removesuffix(": "), 200)
    place = _error_location(file, traceback.extract_tb(error.__traceback__))
    raise PrivetError(tr("{name} raised {error}", name=name, error=cause) + place)


def _error_location(file: str, stack: traceback.StackSummary) -> str:
    """Return the innermost line of the bot's own file. A syntax error has none, and names its own line."""
    lines = [frame.lineno for frame in stack if frame.filename == file]
    return " " + tr("({file}, line {line})", file=file, line=lines[-1]) if lines else ""
