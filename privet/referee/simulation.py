"""Games between computer players, one at a time or many on all cores."""

import os
import time
from collections import deque
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Any

from privet.core.errors import PrivetError, error_context
from privet.core.game import Game, State
from privet.core.match import Match, new_match
from privet.core.record import Player, Record
from privet.core.rng import Rng
from privet.referee.jobs import Job
from privet.referee.referee import Referee
from privet.referee.worker import result_of, start_pool, stop_pool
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
class Simulation:
    """Numbered games between the same players. Each depends only on the seed and its number."""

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
            with error_context(f"game {number + 1}, move {match.cursor + 1}"):
                began, move = time.process_time(), job()
            thinking[match.state.turn].append(time.process_time() - began)
            return move

        Referee(SavedMatch(match, None)).play_out(_nobody, timed)
        end, count = match.state, match.game.count_draws
        return Outcome(
            first=match.setup.first,
            winners=end.winners,
            scores=end.scores,
            ending=end.ending.value if end.ending else "endless",
            moves=match.cursor,
            draws=count(end) if count else sum(map(match.game.reveals, match.moves)),
            thinking=thinking,
            record=match.record if self.keep_records else None,
        )


def _nobody() -> None:
    raise PrivetError("every player of a simulation must be a computer")


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(simulation: Simulation, games: int, cores: int | None = None) -> Generator[Outcome, None, None]:
    """Yield the outcomes of the simulation's first `games` games, in order."""
    cores = min(cores or _core_count(), games)
    if cores <= 1 and not any(player.source for player in simulation.players):
        yield from map(simulation.play, range(games))
        return
    size = 1 + games // 1000
    batches = [range(games)[start : start + size] for start in range(0, games, size)]
    pool = start_pool(cores)
    try:
        jobs = deque((batch, pool.schedule(_play_all, (simulation, batch))) for batch in batches)
        while jobs:
            batch, future = jobs.popleft()
            try:
                yield from result_of(pool, future)
            except (OSError, RuntimeError) as error:
                lost = f"game {batch.stop}" if size == 1 else f"games {batch.start + 1} to {batch.stop}"
                raise PrivetError(f"the process that was playing {lost} died ({error})") from None
    finally:
        stop_pool(pool)


def _play_all(simulation: Simulation, numbers: range) -> list[Outcome]:
    return [simulation.play(number) for number in numbers]
