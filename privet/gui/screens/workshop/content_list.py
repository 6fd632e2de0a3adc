"""The files of one content type, and which of them a game's set-up has chosen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from privet.core import checks
from privet.core.errors import Malformed, PrivetError, error_context
from privet.core.files import asset_dir, files_in, home, read_text
from privet.core.game import State
from privet.games import content_types_of, deal
from privet.gui.game.content import ContentData, ContentType
from privet.gui.game.rules_form import RulesForm
from privet.gui.screens.setup.lobby import last_setup
from privet.gui.toolkit.forms import Question
from privet.gui.toolkit.layout_frame import Action
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr
from privet.storage import own_files
from privet.storage.stored_file import StoredFile

TextFor = Callable[[str], str]  # gives a file's text, once its name is settled


class ContentList:
    def __init__(self, form: RulesForm[State], content_type: ContentType) -> None:
        self.form, self.type = form, content_type
        self.folder, self.drafts_folder = (
            home() / content_type.folder,
            home() / "drafts" / content_type.folder,
        )
        self.ours, _ = self._read(asset_dir("assets") / content_type.folder)
        self.on_pick: Action = lambda: None
        self.reload()

    def reload(self) -> None:
        self._seen = self._file_times()
        self.own, self.faulty = self._read(self.folder)
        self.drafts = files_in(self.drafts_folder, *self.type.suffixes)
        # A file of the player's hides one of ours that has the same name, even while it is faulty.
        hidden = {path.name for path in self.faulty}
        files = (self.ours | self.own).items()
        self.form.files[self.type.rule] = {path.name: data for path, data in files if path.name not in hidden}

    @property
    def stale(self) -> bool:
        """Whether a file has come, gone or changed since the folder was read."""
        return self._file_times() != self._seen

    def _file_times(self) -> dict[Path, int]:
        with suppress(OSError):
            return {path: path.stat().st_mtime_ns for path in files_in(self.folder, *self.type.suffixes)}
        return {}

    def _read(self, folder: Path) -> tuple[dict[Path, ContentData], dict[Path, str]]:
        """The files that can be read, and the mistake in each of the others."""
        items, faulty = {}, {}
        for path in files_in(folder, *self.type.suffixes):
            try:
                items[path] = self.type.load(str(path))
            except Malformed as error:
                faulty[path] = sanitize(str(error).removeprefix(f"{path}: "))
        return dict(sorted(items.items(), key=lambda item: self._slot(item[1]))), faulty

    def _slot(self, data: ContentData) -> int:
        return self.type.slot(data) if self.type.slot else 0

    @property
    def picked(self) -> dict[str, ContentData]:
        return self.form.chosen(self.type.rule)

    def pick(self, path: Path, on: bool = True) -> None:
        """Put a file into the set-up, in place of any other in its slot, or take it out."""
        if on and (data := self.form.files[self.type.rule].get(path.name)):
            others = [name for name, each in self.picked.items() if self._slot(each) != self._slot(data)]
            self.set_picked([*others, path.name])
            self.type.adapt(self.form.rules, data)
        elif path.name in self.picked:
            self.set_picked([name for name in self.picked if name != path.name])
            self.type.adapt(self.form.rules, None)
        self.on_pick()

    def set_picked(self, names: list[str]) -> None:
        self.form.set_rule(self.type.rule, names if self.type.slot else next(iter(names), None))

    def drop_missing(self) -> str | None:
        """Take files that are gone or faulty out of the set-up. Returns a message if there were any."""
        names, picked = self.form.file_names(self.type.rule), self.picked
        kept = list({self._slot(data): name for name, data in picked.items()}.values())
        if not (lost := [name for name in names if name not in kept]):
            return None
        self.set_picked(kept)
        self.type.adapt(self.form.rules, None)
        mistake = self.faulty.get(self.folder / lost[0], "")
        return f"{tr('{file} is no longer used in the game.', file=sanitize(lost[0]))} {mistake}".strip()

    def find(self, data: ContentData) -> Path | None:
        """The file that holds this, if there is one."""
        text = self.type.write(data)
        items = (self.own | self.ours).items()
        return next((path for path, each in items if each == data or self.type.write(each) == text), None)

    def named(self, name: str) -> Path | None:
        """The player's own file that has this name on screen."""
        return next((path for path, data in self.own.items() if own_files.same(data["name"], name)), None)

    def unused_name(self, name: str) -> str:
        return own_files.unused_name(name, [data["name"] for data in (self.ours | self.own).values()])

    def add(self, name: str, text_for: TextFor, suffix: str = "") -> Path:
        """Write a new file. Its name gets a number if another item has it."""
        self.reload()
        name, taken = self.unused_name(name), [*self.ours, *self.own, *self.faulty]
        path = own_files.unused_path(self.folder, name, suffix or self.type.suffixes[0], taken)
        self.write(StoredFile(path), text_for(name))
        return path

    def keep(self, data: ContentData) -> Path:
        """Give a file of its own to an item that came in a code or an old set-up."""
        return self.add(data["name"], lambda name: self.type.write(data | {"name": name}))

    def copy(self, path: Path, name: str) -> Path:
        return self.add(name, partial(self.type.renamed, self.text_of(path)), path.suffix)

    def text_of(self, path: Path) -> str:
        with error_context(path):
            return read_text(path)

    def write(self, file: StoredFile, text: str) -> None:
        file.write(text.encode())
        self.reload()

    def store(
        self, name: str, text_for: TextFor, then: Action, suffix: str = "", over: Path | None = None
    ) -> None:
        """Save an item and pick it. If `over` or another item of that name would be replaced, ask first."""

        def finish(path: Path) -> None:
            self.pick(path)
            then()

        def keep_both() -> None:
            finish(self.add(name, text_for, suffix))

        def replace(file: StoredFile) -> None:
            self.write(file, text_for(name))
            finish(file.path)

        self.reload()
        if path := over or self.named(name):
            with error_context(path):
                file = StoredFile.read(path)
            self.form.shell.open(AskToReplace(self, path, partial(replace, file), keep_both))
        else:
            keep_both()


class AskToReplace(Question):
    width = 500

    def __init__(self, items: ContentList, path: Path, replace: Action, keep_both: Action) -> None:
        text = tr("Your folder already has {file}.", file=sanitize(path.name))
        super().__init__(items.form.shell, tr("Replace it?"), text, tr("Keep both"), keep_both)
        self._replace = replace

    def buttons(self) -> list[Button]:
        cancel, keep_both = super().buttons()
        return [cancel, Button("replace", tr("Replace"), partial(self.close_and, self._replace)), keep_both]


def content_lists(form: RulesForm[State]) -> list[ContentList]:
    return [ContentList(form, content_type) for content_type in content_types_of(form.game)]


def restore_rules(form: RulesForm[State], lists: list[ContentList]) -> None:
    """Give a form the rules that its game's set-up remembers, if they still make a game."""
    with suppress(PrivetError):
        rules = dict(checks.mapping(last_setup(form.shell, form.game)[0].get("rules"), "rules"))
        files = {items: rules.pop(items.type.rule) for items in lists if _holds_files(items, rules)}
        deal(form.game.name, form.players(), rules)
        form.rules.clear()  # in place, because the seats share it
        form.rules.update(rules)
        for items, value in files.items():
            entries = value if isinstance(value, list) else [value]
            items.set_picked([name for entry in entries if (name := _file_name(items, entry))])
        if any(form.rules.get(items.type.rule) != value for items, value in files.items()):
            remember_rules(form)  # at once, so that an old copy is turned into a file only once
    for items in lists:
        if message := items.drop_missing():
            form.shell.say(message)
            remember_rules(form)


def remember_rules(form: RulesForm[State]) -> None:
    last, players = last_setup(form.shell, form.game)
    setup = last | {"players": [each.to_json() for each in players], "rules": dict(form.rules)}
    form.shell.change_settings(setups={form.game.name: setup})


def _holds_files(items: ContentList, rules: dict[str, Any]) -> bool:
    """False for a rule that is not set, or that has a word such as "chance" in place of a list."""
    return isinstance(rules.get(items.type.rule), list if items.type.slot else str | dict)


def _file_name(items: ContentList, entry: object) -> str | None:
    """Until 1.1 a set-up held whole copies. Each becomes its file, or a new file if it has none."""
    if not isinstance(entry, dict):
        return entry if isinstance(entry, str) else None
    items.form.game.options[items.type.rule].read([entry] if items.type.slot else entry)
    return (items.find(entry) or items.named(entry["name"]) or items.keep(entry)).name
