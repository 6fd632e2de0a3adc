"""What the rest of the program needs from a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from privet.core.options import Option
from privet.core.record import Record

Names = Sequence[str]


class View(Protocol):
    """What the player to move can see."""

    def legal(self) -> tuple[str, ...]: ...


class State(Protocol):
    """An immutable position. Moves are text, as in the record."""

    @property
    def over(self) -> bool: ...

    @property
    def finished(self) -> bool:
        """Over by the rules, and not stopped early."""

    @property
    def ending(self) -> Enum | None:
        """How it ended. The value is a word, for `simulate`."""

    @property
    def turn(self) -> int:
        """Who decides next. Means nothing once the game is over."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's progress: cubes in the rows that count, or [6]s on the map."""

    def legal(self) -> tuple[str, ...]: ...

    def play(self, move: str) -> Self:
        """The next position. Raises `Malformed` or `Illegal`, with the reason."""

    def view(self) -> View: ...


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class ScoreCategory(NamedTuple):
    """A board and a rule set, on which solo scores can be compared."""

    key: str
    words: str


class Handicap(NamedTuple, Generic[S]):
    """An option with a number for each seat, which gives a weaker player an advantage, and its wording."""

    rule: str
    # Given the first position, a player's share of the wins and their present number, returns a fairer one.
    suggest: Callable[[S, float, int], int]
    title: str
    describe: Callable[[int], str]  # what a number means
    label: Callable[[int], str]  # a few words for the player's seat
    question: Callable[[int, str], str]  # offers a number to the named player
    duels_title: str  # these two are headings in the statistics
    wins_title: str


@dataclass(frozen=True)
class Game(Generic[S]):
    """The rules. The same package holds the game's adviser, teller and view, which load on first use."""

    name: str
    number: int  # stands for the game in a code, from 0 to 15
    title: str
    seats: range  # how many may play
    options: Mapping[str, Option]
    default_names: Callable[[int], Names]
    set_up: Callable[[Record], Record]  # deals, and writes out whatever was left to chance or default
    start: Callable[[Record], S]
    automatic: Callable[[S, int], str | None]  # given the seed, the next move if nobody has a choice
    early_ending: tuple[str, ...]  # the move that ends a game before its time, then any that lead up to it
    reveals: Callable[[str], bool]  # whether undoing this move leaves a player knowing more
    draws: str  # what such moves count, as in "Cubes taken"
    narrate: Callable[[S, str, S, Names], str]  # a move, between its two positions, in sentences
    verdict: Callable[[S, Names], tuple[str, str]]  # who won, and why
    rules_in_force: Callable[[S], list[tuple[str, str]]]  # title and meaning of each variant in play
    summary: Callable[[S], dict[str, Any]]  # for `show --json`
    check: Callable[[S], None] = lambda state: None  # refuses a new game; old records are spared it
    # Of a game's positions: the turns in which a part of the players' choice mattered, and all of its turns.
    mattered: Callable[[Sequence[S]], tuple[int, int]] = lambda states: (0, 0)
    category: Callable[[S], ScoreCategory | None] = lambda state: None  # where a game may set a best score
    # A record's rules without any that `set_up` would draw from the seed, so that a new seed draws anew.
    chosen_rules: Callable[[Record], dict[str, Any]] = lambda record: dict(record.rules)
    daily_rules: Mapping[str, Any] = field(default_factory=dict)  # of the window's daily game
    handicap: Handicap[S] | None = None
    # By rule, the maps, cards and the like that every friend has too, so that a code need only name them.
    shipped_parts: Callable[[], Mapping[str, Sequence[object]]] = dict

    def handicaps(self, rules: Mapping[str, Any], players: int) -> list[int]:
        """Return each seat's handicap under a record's rules. Zero means none."""
        return list((self.handicap and rules.get(self.handicap.rule)) or [0] * players)

    def set_handicaps(self, rules: dict[str, Any], values: Sequence[int]) -> None:
        """Write each seat's handicap into a record's rules, or remove the rule if all are zero."""
        if self.handicap and any(values):
            rules[self.handicap.rule] = list(values)
        elif self.handicap:
            rules.pop(self.handicap.rule, None)
