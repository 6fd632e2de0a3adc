"""Starting the game that a friend's code stands for."""

from dataclasses import replace
from functools import partial

from privet.core.game import State
from privet.core.match import Match
from privet.core.record import Player
from privet.games import deal, gui_of
from privet.gui.game.content import ContentData
from privet.gui.screens.setup.lobby import LobbyScreen, last_setup
from privet.gui.screens.setup.seats import Seats
from privet.gui.screens.workshop.content_list import ContentList, content_lists
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import BUTTON, LOOSE, Column, row
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import STRONG
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr
from privet.storage.codes import match_from_code

_LONGEST = 100_000


class CodeDialog(Dialog):
    title = N_("Enter a code")
    width = 460

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._code = Field(longest=_LONGEST)
        self.focus_state.focus = "code"

    def fill(self, column: Column) -> None:
        column.write(
            tr(
                "With a friend's code, you play the same game as they did. They find it in the "
                "game's menu, under Copy code."
            )
        )
        paste = Button("paste", tr("Paste"), self._paste)
        line, place = row(column.row(BUTTON), None, widgets.button_width(column.ui, paste.label))
        self._code.lay_out(column.ui, line, "code", tr("Enter a code"))
        widgets.button(column.ui, place, paste)

    def buttons(self) -> list[Button]:
        go_on = Button(MAIN, tr("Next"), self._read if self._code.text.strip() else None)
        return [Button("cancel", tr("Cancel"), self.shell.back), go_on]

    def _paste(self) -> None:
        self._code = Field(longest=_LONGEST)
        self._code.write(self.shell.host.get_clipboard_text())

    def _read(self) -> None:
        match = match_from_code(self._code.text)
        self.shell.back()
        self.shell.open(FriendsGame(self.shell, match))


class FriendsGame(LobbyScreen):
    """The set-up for a friend's code, in which only the players can be chosen."""

    def __init__(self, shell: Shell, match: Match[State]) -> None:
        count, last = len(match.names), last_setup(shell, match.game)[1]
        choices = (last + [Player("")] * count)[:count]
        super().__init__(shell, Seats(match.game, choices, match.setup.rules, fixed=True))
        self._match, rules = match, match.game.chosen_rules(match.record)
        self._arrived: list[tuple[ContentList, ContentData]] = []  # what the player has no file for
        for items in content_lists(gui_of(match.game).rules_form(shell, match.game, self.seats.players)):
            value = rules.get(items.type.rule) or []
            sent = value if isinstance(value, list) else [value]
            self._arrived += [(items, data) for data in sent if not items.find(data)]

    def _keep(self, items: ContentList, data: ContentData) -> None:
        path = items.keep(data)
        self._arrived.remove((items, data))
        self.shell.say(tr("“{name}” is now in your workshop.", name=sanitize(items.own[path]["name"])))

    def fill(self, column: Column) -> None:
        match = self._match
        column.note(
            tr(
                "This is the same game as your friend had. {name} starts.",
                name=self.seats.names()[match.setup.first],
            )
        )
        for at, (items, data) in enumerate(self._arrived):
            label = tr("Keep “{name}”", name=sanitize(data["name"]))
            widgets.chips(
                column, [widgets.Chip(Button(f"keep {at}", label, partial(self._keep, items, data)))]
            )
        readouts.heading(column, tr("Rules"))
        for title, meaning in match.game.rules_in_force(match.state):
            column.write(title, STRONG, gap=0)
            column.note(meaning, LOOSE)
        if not match.game.rules_in_force(match.state):
            column.note(tr("There are no house rules."))

    def sample(self) -> Match[State]:
        """Use another seed, so that nobody can study the real deal before the game."""
        return deal(self.game.name, self.seats.players(), self.game.chosen_rules(self._match.setup), 0, 0)

    def dealt(self) -> Match[State]:
        return Match(self.game, replace(self._match.record, players=tuple(self.seats.players())))
