"""What the workshop needs from a game, for each kind of file that its players can make."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from privet.gui.toolkit import widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, INSET, Column
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.i18n.language import tr

ContentData = dict[str, Any]  # a card, map or the like, as a record holds it; it has a "name"
NAME_LETTERS = 40


class Editor(ABC):
    """One file being changed."""

    def __init__(self, shell: Shell, name: str) -> None:
        self.shell, self._name = shell, Field(name[:NAME_LETTERS], NAME_LETTERS)

    @property
    def name(self) -> str:
        return self._name.text.strip() or tr("Untitled")

    def rename(self, name: str) -> None:
        self._name = Field(name, NAME_LETTERS)

    def fill_name(self, column: Column) -> None:
        line = column.row(BUTTON, INSET)
        label, place = line.cut_left(widgets.button_width(column.ui, tr("Name")))
        column.ui.text(label, tr("Name"))
        self._name.lay_out(column.ui, place, "name", tr("Untitled"))

    @abstractmethod
    def fill(self, column: Column, height: float) -> None:
        """`height` is as much as can be seen without scrolling."""

    @abstractmethod
    def text(self) -> str:
        """The file as it now stands, finished or not."""

    @abstractmethod
    def part(self) -> ContentData:
        """Raises `Malformed`, saying what is still to do."""

    def key(self, name: str) -> bool:
        return False


@dataclass(frozen=True)
class ContentType:
    folder: str
    suffixes: tuple[str, ...]  # the first is for new files
    title: str
    about: str
    task: str  # the editor's title, and the label for beginning one
    load: Callable[[str], ContentData]  # from a path
    editor: Callable[[Shell, Path | None], Editor]  # on a file, or on a new one
    picture: Callable[[LayoutFrame, Rect, ContentData], None]
    rules: Callable[[Sequence[ContentData]], dict[str, Any]]  # for a game with these
    slot: Callable[[ContentData], int] = lambda part: 0  # a game takes one for each slot
    autosave: bool = False  # so that work is kept at every step, finished or not
