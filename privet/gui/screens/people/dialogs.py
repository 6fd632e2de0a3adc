"""Dialogs about people: asking who plays, renaming or merging them, and backing up everything."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from privet.core.files import typed_path
from privet.core.people import person_key
from privet.core.record import Player
from privet.games import GAMES
from privet.gui.screens.setup.lobby import last_setup
from privet.gui.toolkit import widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog, Question
from privet.gui.toolkit.layout import BUTTON, Column
from privet.gui.toolkit.layout_frame import MAIN, Action
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import looks_of
from privet.gui.toolkit.widgets import Button, Chip
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr
from privet.storage.backup import back_up, restore, suggested_path
from privet.storage.people import Rename, load_people, remember, rename_person, renamed, with_saved_profile
from privet.storage.progress import PROGRESS, change_progress


class RenameDialog(Dialog):
    title = N_("Rename")
    width = 440

    def __init__(
        self, shell: Shell, name: str, others: Mapping[str, str], then: Callable[[str], None]
    ) -> None:
        """`others` maps everybody else's label to their stored name. `then` gets the new name."""
        super().__init__(shell)
        self._old, self._others, self._then = name, others, then
        self._name = Field(name)
        self.focus_state.focus = "name"

    def fill(self, column: Column) -> None:
        self._name.lay_out(column.ui, column.row(BUTTON), "name", tr("Type a name"))
        if self._others:
            column.note(tr("Or is this the same person as one of these?"))
            buttons = (
                Button(f"merge {person_key(name)}", label, partial(self._choose, name))
                for label, name in self._others.items()
            )
            widgets.chips(column, [Chip(button) for button in buttons])

    def buttons(self) -> list[Button]:
        name = sanitize(self._name.text)
        done = partial(self._choose, name) if person_key(name) else None
        return [Button("cancel", tr("Cancel"), self.shell.back), Button(MAIN, tr("Done"), done)]

    def _choose(self, name: str) -> None:
        self.shell.back()
        other = next((each for each in self._others.values() if person_key(each) == person_key(name)), None)
        if other:
            text = tr(
                "{new} gets the games and stars that {old} has. This cannot be undone.",
                new=sanitize(other),
                old=sanitize(self._old),
            )
            merge = partial(self._rename, other)
            self.shell.open(Question(self.shell, tr("Join two people?"), text, tr("Yes"), merge))
        elif name != self._old:
            self._rename(name)

    def _rename(self, name: str) -> None:
        renames = [Rename("", self._old, name)]
        # If the file of stars is damaged, rename nothing: its stars would stay under the old name.
        if trouble := PROGRESS.load()[1] or rename_person(self._old, name):
            self.shell.say(sanitize(trouble))
            return
        if trouble := change_progress(lambda progress: progress.rename(renames)):
            self.shell.say(sanitize(trouble))
        for game in GAMES.values():  # each game's last set-up holds the name too
            setup, players = last_setup(self.shell, game)
            if setup:
                seats = [
                    each.to_json() | ({} if each.bot else {"name": renamed(each.name, renames)})
                    for each in players
                ]
                self.shell.change_settings(setups={game.name: setup | {"players": seats}})
        self._then(name)


class BackupDialog(Dialog):
    title = N_("Backup")

    def __init__(self, shell: Shell, restored: Action) -> None:
        super().__init__(shell)
        self._restored, self._path = restored, Field(str(suggested_path()), longest=1000)

    def fill(self, column: Column) -> None:
        column.write(
            tr(
                "A backup is one file that holds all your games, people and stars, and all that you "
                "made in the workshop."
            )
        )
        self._path.lay_out(column.ui, column.row(BUTTON), "path", tr("where the file is"))
        column.note(
            tr("To bring a backup back, drop it here or type where it is. Nothing that you have now is lost.")
        )

    def buttons(self) -> list[Button]:
        typed = self._path.text.strip()
        return [
            Button("cancel", tr("Cancel"), self.shell.back),
            Button("restore", tr("Restore"), (lambda: self.dropped(typed_path(typed))) if typed else None),
            Button(MAIN, tr("Back up"), (lambda: self._close(back_up(typed_path(typed)))) if typed else None),
        ]

    def dropped(self, path: Path) -> bool:
        self._close(restore(path))
        self._restored()
        return True

    def _close(self, report: str) -> None:
        self.shell.back()
        self.shell.say(sanitize(report))


class WhoPlays(Dialog):
    title = N_("Who is playing?")
    width = 440

    def __init__(
        self, shell: Shell, choose: Callable[[str], None], others: Sequence[str], leave: Action | None
    ) -> None:
        """The names of `others` cannot be chosen. With `leave`, the dialog has a button for it."""
        super().__init__(shell)
        self._taken, self._leave, self._choose = set(map(person_key, others)), leave, choose
        self._name, self._known = Field(longest=60), load_people()[0]
        self.focus_state.focus = "name"

    def fill(self, column: Column) -> None:
        self._name.lay_out(column.ui, column.row(BUTTON), "name", tr("Type a name"))
        if person_key(self._name.text) in self._taken:
            column.note(tr("{name} has a seat already.", name=sanitize(self._name.text)))
        chips = [
            Chip(Button(f"person {at}", sanitize(each.name), partial(self._done, each.name)), look.sprite)
            for at, each in enumerate(self._known)
            for look in looks_of([each])
            if person_key(each.name) not in self._taken
        ]
        widgets.chips(column, chips)

    def buttons(self) -> list[Button]:
        name = " ".join(sanitize(self._name.text).split())
        done = partial(self._done, name) if name and person_key(name) not in self._taken else None
        leave = [Button("leave", tr("Leave"), partial(self.close_and, self._leave))] if self._leave else []
        cancel = Button("cancel", tr("Cancel"), self.shell.back)
        return [cancel, *leave, Button(MAIN, tr("Done"), done)]

    def _done(self, name: str) -> None:
        trouble = remember([with_saved_profile(Player(name), self._known)])
        self.close_and(partial(self._choose, name))
        if trouble:
            self.shell.say(sanitize(trouble))
