"""What the workshop needs from a game, for each kind of file that its players can make."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from privet.core import limits
from privet.core.files import with_name
from privet.gui.toolkit import widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, INSET, Column
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr

T = TypeVar("T")
ContentData = dict[str, Any]  # a card, map or cube set as a record holds it; it has a "name"


class Editor(ABC):
    """Changes one file."""

    def __init__(self, shell: Shell, name: str) -> None:
        self.shell = shell
        self.rename(name)

    @property
    def name(self) -> str:
        return self._name.text.strip() or tr("Untitled")

    def rename(self, name: str) -> None:
        self._name = Field(name[: limits.TITLE_LETTERS], limits.TITLE_LETTERS)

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
    def data(self) -> ContentData:
        """If the work is not finished, this raises `Malformed`, saying what is still to do."""

    @abstractmethod
    def key(self, name: str) -> bool: ...


class History(Generic[T]):
    """A value in an editor, with undo and redo."""

    def __init__(self, value: T, changed: Action = lambda: None) -> None:
        self.value, self._changed = value, changed
        self._earlier: list[T] = []
        self._undone: list[T] = []

    def push(self, value: T) -> None:
        if value != self.value:
            self._undone[:] = [value]
            self._step(self._undone, self._earlier)

    def undo(self) -> None:
        self._step(self._earlier, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._earlier)

    def _step(self, source: list[T], target: list[T]) -> None:
        if source:
            target.append(self.value)
            self.value = source.pop()
            self._changed()

    def buttons(self, ui: LayoutFrame) -> list[Button]:
        ui.repeating |= {"undo", "redo"}
        return [
            Button("undo", tr("Undo"), self.undo if self._earlier else None),
            Button("redo", tr("Redo"), self.redo if self._undone else None),
        ]

    def key(self, name: str) -> bool:
        keys = dict.fromkeys(("u", "ctrl+z"), self.undo)
        keys |= dict.fromkeys(("r", "ctrl+y", "ctrl+shift+z"), self.redo)
        if name in keys:
            keys[name]()
        return name in keys


@dataclass(frozen=True)
class ContentType:
    rule: str  # the rule that holds such data in a record
    folder: str
    suffixes: tuple[str, ...]  # the first is for new files
    title: str
    about: str
    task: str  # the editor's title, and the label for beginning a new file
    load: Callable[[str], ContentData]  # from a path
    write: Callable[[ContentData], str]  # the text of a file that holds this data
    editor: Callable[[Shell, Path | None], Editor]  # on a file, or on a new one
    picture: Callable[[LayoutFrame, Rect, ContentData], None]
    renamed: Callable[[str, str], str] = with_name  # a file's text with another name, and its notes kept
    # With this, the rule is a list that holds one item for each slot. Without it, the rule is one item.
    slot: Callable[[ContentData], int] | None = None
    # Changes a set-up's other rules to suit the item that was just chosen, or to suit none.
    adapt: Callable[[dict[str, Any], ContentData | None], None] = lambda rules, data: None
    warning: Callable[[Sequence[ContentData]], str] = lambda chosen: ""  # about a game with these items
    autosave: bool = False  # unfinished work is kept as a draft, and the editor can open a faulty file

    def rules(self, items: Sequence[ContentData]) -> dict[str, Any]:
        """The rules of a game that uses these items."""
        rules: dict[str, Any] = {self.rule: list(items) if self.slot else items[0]}
        self.adapt(rules, items[0])
        return rules
