"""What the rest of the program needs from a game: its positions, its rules and its text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from privet.core.errors import Malformed
from privet.core.options import Option
from privet.core.record import Help, Record
from privet.core.rng import Rng
from privet.i18n.formatting import without_keys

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
        """Whether the game ended by the rules, and was not stopped early."""

    @property
    def ending(self) -> Enum | None:
        """How the game ended. `simulate` prints the value."""

    @property
    def turn(self) -> int:
        """The seat that moves next. It means nothing once the game is over."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's score so far."""

    def legal(self) -> tuple[str, ...]: ...

    def play(self, move: str) -> Self:
        """Return the next position, or raise `Malformed` or `Illegal` with the reason."""

    def view(self) -> View: ...


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class ScoreCategory(NamedTuple):
    """Solo games with the same key have the same map and rules, so their scores can be compared."""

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
    duels_title: str  # these two are labels on a person's page
    wins_title: str


@dataclass(frozen=True)
class Game(Generic[S]):
    """A game's rules. Its other parts are listed in its `GamePackage`."""

    name: str
    number: int  # identifies the game in a code, from 0 to 15
    title: str
    seats: range  # how many may play
    options: Mapping[str, Option]
    default_names: Callable[[int], Names]  # for a number of players
    set_up: Callable[[Record], Record]  # deals, and fills in every rule that was left to chance or default
    start: Callable[[Record], S]  # returns the first position
    automatic: Callable[[S, int], str | None]  # given the seed, returns the next move if nobody chooses it
    early_ending: tuple[str, ...]  # the move that stops a game, followed by any that must be made first
    reveals: Callable[[str], bool]  # whether a move shows something hidden, so that undoing it is help
    draws: str  # what a report calls the count of such moves, such as "Cubes taken"
    narrate: Callable[[S, str, S, Names], str]  # describes a move, given the positions before and after
    verdict: Callable[[S, Names], tuple[str, str]]  # who won, and why
    rules_in_force: Callable[[S], list[tuple[str, str]]]  # the title and meaning of each variant in play
    summary: Callable[[S], dict[str, Any]]  # for `show --json`
    count_draws: Callable[[S], int] | None = None  # given the last position, where `reveals` would miscount
    check: Callable[[S], None] = lambda state: None  # may refuse a new game; saved games are not checked
    # Given a game's positions, counts the turns that the players' own content changed, and all that used it.
    impact: Callable[[Sequence[S]], tuple[int, int]] = lambda states: (0, 0)
    category: Callable[[S], ScoreCategory | None] = lambda state: None  # None if it can set no best score
    # Returns a record's rules without those that `set_up` drew from the seed, so that a new seed draws again.
    chosen_rules: Callable[[Record], dict[str, Any]] = lambda record: dict(record.rules)
    daily_rules: Mapping[str, Any] = field(default_factory=dict)  # of the window's daily game
    handicap: Handicap[S] | None = None
    # For each rule, the values that come with the game, such as maps. A code names these, and omits the data.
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


@dataclass(frozen=True)
class TextUI(Generic[V]):
    """A game's text in the terminal. The functions are given views, so they cannot leak anything hidden."""

    help: str
    diagram: Callable[[V, Names], list[str]]
    prompt: Callable[[V, Names], list[str]]  # what the player to move most needs to know, in few words
    question: Callable[[V, Names], list[str]]  # the same in full, for `more` and `show`
    status: Callable[[V, Names], list[str]]  # how everybody stands
    look: Callable[[V, str, Names], list[str]]  # describes one place, or every place if given ""
    rules: Callable[[V], list[str]]  # how to win, and then how to play
    words: tuple[str, ...] = ()  # the words that moves are typed with, as lists for `tr_words`
    # Replaces the game's narration. It gets the view before, the move, the view after, the names, and
    # whether a computer moved.
    narrate: Callable[[V, str, V, Names, bool], str] | None = None
    for_help: "Callable[[Help], TextUI[V]] | None" = None  # the text for a level of help
    endings: str = ""  # help on ending a game early, which a puzzle leaves out
    # Where people have other names for places than records do, these two translate a move between them.
    read_names: Callable[[V, str], str] = lambda view, line: line
    write_names: Callable[[V, str], str] = lambda view, move: move


class HouseRule(NamedTuple):
    name: str
    option: Option
    conflict: str | None  # why it cannot join the rules in force


def house_rules(game: Game[S], record: Record) -> list[HouseRule]:
    """Return the house rules that are not yet in force."""
    return [
        HouseRule(name, option, _conflict(game, record, {name: option.usual}))
        for name, option in game.options.items()
        if option.house and (name not in record.rules or option.read(record.rules[name]) == option.default)
    ]


def _conflict(game: Game[S], record: Record, rule: dict[str, Any]) -> str | None:
    try:
        game.start(replace(record, rules=record.rules | rule))
    except Malformed as error:
        return without_keys(str(error))
    return None


def computer_rule(game: Game[S], record: Record) -> dict[str, Any]:
    """Return the house rule that a computer adds when it has won."""
    rules = [{offer.name: offer.option.usual} for offer in house_rules(game, record) if not offer.conflict]
    return Rng(record.seed, "new rule").pick(rules) if rules else {}
