"""Games between computer players, one at a time or many on all cores."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from privet.core.errors import PrivetError
from privet.core.game import Game, State
from privet.core.match import Match, new_match
from privet.core.record import Player, Record
from privet.core.rng import Rng
from privet.referee.jobs import Job
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch


@dataclass(frozen=True)
class Outcome:
    first: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    ending: str
    moves: int
    draws: int  # cubes taken, or cards flipped
    thinking: tuple[list[float], ...]  # for each seat, the CPU seconds of each decision
    record: Record | None


@dataclass(frozen=True)
class Series:
    """Numbered games at one table. A game depends on its number, and not on where or when it is played."""

    game: Game[State]
    players: tuple[Player, ...]
    rules: Mapping[str, Any] = field(default_factory=dict)
    seed: int = 0
    keep_records: bool = False

    def deal(self, number: int) -> Match[State]:
        # Not seed + number, or neighbouring seeds would share most of their games.
        seed = Rng(self.seed, "game", number).below(10**12)
        return new_match(self.game, self.players, self.rules, seed, first=number % len(self.players))

    def play(self, number: int) -> Outcome:
        match = self.deal(number)
        thinking: tuple[list[float], ...] = tuple([] for _ in self.players)

        def timed(job: Job[str]) -> str:
            began, move = time.process_time(), job()
            thinking[match.state.turn].append(time.process_time() - began)
            return move

        Referee(SavedMatch(match, None)).play_out(_nobody, timed)
        end = match.state
        return Outcome(
            first=match.setup.first,
            winners=end.winners,
            scores=end.scores,
            ending=end.ending.value if end.ending else "endless",
            moves=match.cursor,
            draws=sum(map(match.game.reveals, match.moves)),
            thinking=thinking,
            record=match.record if self.keep_records else None,
        )


def _nobody() -> None:
    raise PrivetError("every player of a series must be a computer")


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(series: Series, games: int, cores: int | None = None) -> Generator[Outcome, None, None]:
    """The outcomes of the first so many games, in order."""
    cores = min(cores or all_cores(), games, 60)  # Windows allows no larger pool
    if cores <= 1:
        yield from map(series.play, range(games))
        return
    size = 1 + games // 1000
    batches = [range(games)[start : start + size] for start in range(0, games, size)]
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _follow_parent) as pool:
        try:
            # Not `pool.map`: it cancels its jobs, and ending the workers then upsets Python 3.11.
            with _deaf_to_ctrl_c():
                jobs = deque(pool.submit(_play_all, series, batch) for batch in batches)
            while jobs:
                yield from jobs.popleft().result()
        except BrokenExecutor:
            raise PrivetError("a process that was playing games died") from None
        finally:  # leaving the pool would wait for the games under way
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()


def _play_all(series: Series, numbers: range) -> list[Outcome]:
    return [series.play(number) for number in numbers]


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started meanwhile stay deaf, so that only this process answers Ctrl-C."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _follow_parent() -> None:
    """End this worker when the process that started it ends, however that happens."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand the deafness down
    threading.Thread(target=follow, daemon=True).start()
