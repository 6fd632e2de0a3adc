"""One craft's files: what there is, what is wrong with them, and which are picked for a game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from privet.core.errors import Malformed
from privet.core.files import asset_dir, files_in, home
from privet.core.game import Game, State
from privet.gui.game.content import ContentData, ContentType
from privet.gui.toolkit.forms import Question
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr
from privet.storage import own_files


class ContentList:
    def __init__(self, game: Game[State], content_type: ContentType) -> None:
        self.game, self.content_type = game, content_type
        self.folder, self.drafts_folder = (
            home() / content_type.folder,
            home() / "drafts" / content_type.folder,
        )
        self.ours = self._read(asset_dir("assets") / content_type.folder).parts
        self.picked: dict[int, Path] = {}  # by slot
        self.look()

    def stamp(self) -> list[tuple[Path, int]]:
        """Changes whenever a file in the folder does."""
        try:
            return [
                (path, path.stat().st_mtime_ns) for path in files_in(self.folder, *self.content_type.suffixes)
            ]
        except OSError:
            return []

    def look(self) -> None:
        self.seen = self.stamp()
        self.own, self.faulty = self._read(self.folder)
        self.drafts = files_in(self.drafts_folder, *self.content_type.suffixes)
        kept = [path for path in self.picked.values() if path in self.own]
        self.picked = {self.content_type.slot(self.own[path]): path for path in kept}

    def _read(self, folder: Path) -> "Found":
        parts, faulty = {}, {}
        for path in files_in(folder, *self.content_type.suffixes):
            try:
                parts[path] = self.content_type.load(str(path))
            except Malformed as error:
                faulty[path] = sanitize(str(error).removeprefix(f"{path}: "))
        return Found(dict(sorted(parts.items(), key=lambda each: self.content_type.slot(each[1]))), faulty)

    def pick(self, path: Path, on: bool = True) -> None:
        self.picked = {slot: each for slot, each in self.picked.items() if each != path}
        if on and path in self.own:
            self.picked[self.content_type.slot(self.own[path])] = path

    def stems(self) -> set[str]:
        return {
            path.stem.lower() for path in (*self.ours, *files_in(self.folder, *self.content_type.suffixes))
        }

    def store(
        self,
        shell: Shell,
        name: str,
        suffix: str,
        content: Callable[[str], bytes],
        then: Callable[[], object],
    ) -> None:
        """Save under this name, asking first if it is taken. `content` is given the final name."""

        def write(path: Path, name: str, replacing: bool) -> None:
            own_files.save(path, content(name), replacing)
            self.look()
            self.pick(path)
            then()

        # One of our names is never used, or the file would hide ours.
        free, stem = own_files.unused(name, self.stems()), own_files.stem_of(name)
        beside = partial(write, self.folder / (own_files.stem_of(free) + suffix), free, False)
        same = [
            path for path in files_in(self.folder, *self.content_type.suffixes) if path.stem.lower() == stem
        ]
        if same:
            shell.open(AskToReplace(shell, same[0], partial(write, same[0], name, True), beside))
        else:
            beside()


class Found(NamedTuple):
    parts: dict[Path, ContentData]
    faulty: dict[Path, str]


class AskToReplace(Question):
    def __init__(
        self, shell: Shell, path: Path, replace: Callable[[], None], beside: Callable[[], None]
    ) -> None:
        text = tr("Your folder already has {file}.", file=sanitize(path.name))
        super().__init__(shell, tr("Replace it?"), text, tr("Keep both"), beside)
        self._replace, self.width = replace, 500

    def buttons(self) -> list[Button]:
        *cancel, keep = super().buttons()
        return [*cancel, Button("replace", tr("Replace"), self._overwrite), keep]

    def _overwrite(self) -> None:
        self.shell.back()
        self._replace()
