"""A game's own part of the set-up screen, with the picture cards from which its length is chosen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, NamedTuple

from privet.core.errors import Malformed
from privet.core.game import Game, S
from privet.core.options import Option
from privet.core.record import Player
from privet.gui.game.content import ContentData
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, INSET, LINE, ROW, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import CREAM, INK, MUTED_INK, SMALL, STRONG
from privet.i18n.formatting import dotted, sentence
from privet.i18n.language import tr, trn

_STEPPER = 130
_PICTURE, _HEIGHT = 88, 58  # the width of a card's picture, and the height of a card
_PERSON_SECONDS, _COMPUTER_SECONDS = 20, 3  # a guess at how long one turn takes


class RulesForm(ABC, Generic[S]):
    offers_help = False  # whether each person chooses a level of help in this game

    def __init__(self, shell: Shell, game: Game[S], players: Callable[[], list[Player]]) -> None:
        self.shell, self.game, self.players = shell, game, players
        self.rules: dict[str, Any] = {}  # cards, maps and cube sets are given by the names of their files
        self.files: dict[str, dict[str, ContentData]] = {}  # what can be chosen, by rule and file name
        # Opens the choice of a file for a rule. The second argument is the label for choosing none.
        self.choose_file: Callable[[str, str], None] = lambda rule, usual: None

    @abstractmethod
    def fill(self, column: Column) -> None:
        """Lay out the common choices, which stand beside the seats and above the house rules."""

    def fill_more(self, column: Column) -> None:
        """Lay out the rare choices, which stand in the More dialog."""

    def fill_warning(self, column: Column) -> None:
        """Lay out any warning about the chosen rules, below the house rules."""

    def recounted(self, before: int) -> None:
        """Called when a player joins or leaves, with the previous number of players."""

    def shown(self) -> Collection[str]:
        """The rules that `fill` shows. Every other chosen rule gets a chip on the same page."""
        return ()

    def describe(self, name: str) -> str:
        """The label of a chosen rule's chip."""
        option, value = self.game.options[name], self.rules[name]
        if option.house or value is True:
            return tr(option.title)
        return dotted(tr(option.title), str(value) if value else tr("Off"))

    def file_names(self, rule: str) -> list[str]:
        value = self.rules.get(rule)
        if isinstance(value, str):
            return [] if isinstance(self.default(rule), tuple) else [value]  # "chance" is no list of files
        return value or []

    def chosen(self, rule: str) -> dict[str, ContentData]:
        """The content of the files that a rule names, by file name."""
        files = self.files.get(rule, {})
        return {name: files[name] for name in self.file_names(rule) if name in files}

    def record_rules(self) -> dict[str, Any]:
        """The rules as a record holds them, with each file's content in place of its name."""
        rules = dict(self.rules)
        for rule in self.files:
            if items := list(self.chosen(rule).values()):
                rules[rule] = items if isinstance(rules[rule], list) else items[0]
        return rules

    def default(self, name: str) -> Any:
        return self.game.options[name].default

    def value(self, name: str) -> Any:
        return self.rules.get(name, self.default(name))

    def set_rule(self, name: str, value: object) -> None:
        """A rule at its default is left out of the record."""
        self.rules[name] = value
        if value in (self.default(name), []):
            del self.rules[name]


def rule_switch(
    column: Column,
    name: str,
    option: Option,
    value: object,
    choose: Callable[[object], object],
    conflict: str | None = None,
) -> None:
    """One option that can be switched on, with its number if it has one."""
    on = value != option.default

    def flip(now: bool) -> None:
        if now and conflict:
            raise Malformed(conflict)
        choose(option.usual if now else option.default)

    about = option.explain(value if on else option.usual)
    widgets.switch(
        column, name, tr(option.title), on, flip, sentence(conflict) if conflict and not on else about
    )
    numbers = [(str(number), number) for number in option.span or () if number != option.default]
    if on and len(numbers) > 1:
        column.space(-TIGHT)
        widgets.stepper(
            column.ui, column.row(ROW + HAIR, INSET).cut_left(_STEPPER)[0], name, numbers, value, choose
        )


class Length(NamedTuple):
    id: str
    title: str
    about: str  # two or three words
    turns: int  # for each player, in a usual game
    chosen: bool  # its card is then cream, and otherwise dark
    choose: Action
    picture: Callable[[LayoutFrame, Rect], None]


def minutes(turns: int, players: Sequence[Player]) -> int:
    """Estimate how long a game takes, to the nearest five minutes."""
    seconds = turns * sum(_COMPUTER_SECONDS if player.bot else _PERSON_SECONDS for player in players)
    return 5 * max(1, round(seconds / 60 / 5))


def length_cards(column: Column, lengths: Sequence[Length], players: Sequence[Player]) -> None:
    ui = column.ui
    for each in lengths:
        card = column.row(_HEIGHT, SNUG)
        ui.box(card, CREAM if each.chosen else ui.palette.raised, GAP)
        picture, words = card.inset(GAP, SNUG).cut_left(_PICTURE, INSET)
        each.picture(ui, picture)
        ink, muted = (INK, MUTED_INK) if each.chosen else (None, ui.palette.muted)
        time = trn("about {n} minute", "about {n} minutes", minutes(each.turns, players))
        lines = [dotted(each.about, time)]
        lines = lines if ui.width(lines[0], SMALL) < words.w else [each.about, time]
        title, rest = Rect.around(words.centre, words.w, LINE * (1 + len(lines))).cut_top(LINE)
        ui.text(title, each.title, STRONG, ink)
        for at, line in enumerate(lines):
            ui.text(rest._replace(h=LINE).moved(0, at * LINE), line, SMALL, muted)
        widgets.area(ui, card, each.id, each.choose, GAP)
