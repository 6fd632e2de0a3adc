"""The places that a screen can ask for. `Application.go` opens them, so screens never import each other."""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import Any

from privet.core.game import State
from privet.core.puzzle import Puzzle
from privet.gui.toolkit.shell import Route
from privet.storage.saved_match import SavedMatch


class To(Route, Enum):
    MENU = auto()
    LIBRARY = auto()
    PEOPLE = auto()
    CODE = auto()
    SETTINGS = auto()
    KEYS = auto()
    PUZZLES = auto()
    WORKSHOP = auto()
    LANGUAGE = auto()


@dataclass(frozen=True)
class ToGame(Route):
    saved: SavedMatch[State]


@dataclass(frozen=True)
class ToReview(Route):
    saved: SavedMatch[State]


@dataclass(frozen=True)
class ToSetup(Route):
    game: str


@dataclass(frozen=True)
class ToCampaign(Route):
    game: str
    names: tuple[str, ...] = ()  # by default, whoever played it last


@dataclass(frozen=True)
class ToComparison(Route):
    game: str
    name: str  # the label for the new rules
    rules: dict[str, Any]
    old: dict[str, Any] = field(default_factory=dict)  # the rules to which the new ones are added
    players: int = 0  # 0 lets the user choose on the page


@dataclass(frozen=True)
class ToLesson(Route):
    game: str
    number: int = 0


@dataclass(frozen=True)
class ToPuzzles(Route):
    game: str
    person: str = ""  # by default, whoever played last


@dataclass(frozen=True)
class ToPuzzle(Route):
    puzzle: Puzzle[State]
    person: str = ""
    day: date | None = None  # of a daily puzzle


@dataclass(frozen=True)
class ToRules(Route):
    game: str
    state: State | None = None
