"""What a game's computer players provide: moves, hints and reviews."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from privet.core.game import Names, S, V
from privet.core.puzzle import RetryPuzzle
from privet.core.record import Record

# The window gives these commands to the referee. They are not moves, so no record holds them.
START_AUTOPLAY, STOP_AUTOPLAY = "start autoplay", "stop autoplay"


@dataclass(frozen=True)
class MoveEvaluation:
    """One decision, judged only by what its player could see."""

    cursor: int  # how many moves came before it
    player: int
    played: str  # a sentence: "Took c4."
    better: str  # a sentence or two on the better move and what it does; empty when nothing was better
    better_moves: tuple[str, ...]
    cost: float  # how much worse it was than the best move, in the game's own measure
    expected: float | None = None  # the chance that the move would succeed
    actual: float | None = None  # 1 if it did, and 0 if not
    flag: str = ""  # the title of a mistake that is listed whatever it cost
    kind: str = ""  # the game's own label, by which its summary finds this again
    played_moves: tuple[str, ...] = ()
    retry: RetryPuzzle | None = None  # for "Do better"


class Finding(NamedTuple):
    """Something that a review lists, and shows on the board when it is chosen."""

    cursor: int
    title: str
    text: str
    played: tuple[str, ...] = ()  # moves from that position
    better: tuple[str, ...] = ()
    retry: RetryPuzzle | None = None


class Topic(NamedTuple):
    title: str
    findings: Sequence[Finding] = ()
    shares: Sequence[tuple[str, int]] = ()  # the labelled parts of a whole, drawn as bars


class Summary(NamedTuple):
    """How a game went for one player."""

    # A few short sentences for a child. The first is shown at once, so it must not need the evaluations.
    sentences: Sequence[str]
    topics: Sequence[Topic] = ()  # listed before the mistakes
    cursor: int | None = None  # the position that the sentences describe, if any


class ReviewInput(NamedTuple, Generic[S]):
    """What a summary is made from."""

    states: Sequence[S]
    moves: Sequence[str]
    names: Names
    player: int
    evaluations: Sequence[MoveEvaluation]  # of every player; empty until all are made


class Autoplay(NamedTuple, Generic[V]):
    """A policy that a person may ask to play the rest of their turns. It does not count as help."""

    command: str  # what the person types in the terminal
    choose: Callable[[V], str]  # must be quick enough to run between two frames
    refusal: Callable[[V], str]  # why it cannot start now; empty if it can
    offer: Callable[[V], str]  # a sentence that suggests it; empty while it is too early
    forecast: Callable[[V], str]  # the result to expect; this may take a second


@dataclass(frozen=True)
class Engine(Generic[S, V]):
    choose: Callable[[V, str], str]  # returns a move, given a view and a level
    explain: Callable[[V, str, Names], str]  # a reason for a move, from the view alone
    # Given all positions, all moves and a cursor, judges the decision that begins there, if one does.
    judge: Callable[[Sequence[S], Sequence[str], int], MoveEvaluation | None]
    sum_up: Callable[[ReviewInput[S]], Summary] | None = None  # quick enough to run between two frames
    # Like `judge`, but for runs of several decisions that end at the cursor. Only `sum_up` shows them.
    judge_stretches: Callable[[Sequence[S], Sequence[str], int], Sequence[MoveEvaluation]] | None = None
    autoplay: Autoplay[V] | None = None
    # Given a solo game and its score: the highest level whose medal it wins. This may take seconds.
    medal: Callable[[Record, int], str | None] = lambda record, score: None
    # A hint for the window, which also marks the move: one short sentence, and details for those who ask.
    explain_briefly: Callable[[V, str, Names], tuple[str, str]] | None = None
