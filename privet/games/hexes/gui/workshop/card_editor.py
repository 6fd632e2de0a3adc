"""Editing a card by clicking the parts of its sentences. All the choices come from `schema.py`."""

from functools import partial
from pathlib import Path

import tomli_w

from privet.core.files import asset_dir
from privet.games.hexes.cards import draft
from privet.games.hexes.cards.card import MAX_EFFECTS, PRINTED, load_card, read_card
from privet.games.hexes.cards.draft import Entry
from privet.games.hexes.cards.schema import Setting, kind_of
from privet.games.hexes.gui.card import draw_card, words_height
from privet.games.hexes.gui.workshop.practice_map import PracticeMap
from privet.games.hexes.rules.board import NUMBERS
from privet.games.hexes.rules.termination import score_warning
from privet.gui.game.content import ContentData, Editor, History
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.geometry import clamp
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LINE, ROW, SNUG, TIGHT, WIDE, Column, grid, row
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import DETAIL, GOLD, NOTE
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr

Offers = dict[str, tuple[str, Entry]]  # by id: a label, and the card that choosing it gives
_PICTURE, _TALLEST = (64, 150), 480
_NOTE = 56  # the height kept for the note under the card
_PRACTICE_WORDS = 150  # the height that the practice map's heading, buttons and note take
_STEPS_SHARE = 0.39  # of the width
_FIRST: Entry = {
    "number": 2,
    "may": {"place": 2, "near": 1},
    "must": [{"replace": 1, "becomes": "block"}],
}


class CardEditor(Editor):
    def __init__(self, shell: Shell, path: Path | None) -> None:
        entry = load_card(str(path)) if path else _FIRST | {"name": tr("My card")}
        super().__init__(shell, sanitize(entry["name"]))
        self.practice = PracticeMap(read_card(entry))
        self._history = History(entry, lambda: self.practice.deal(read_card(self.entry)))

    @property
    def entry(self) -> Entry:
        return self._history.value

    def data(self) -> ContentData:
        return self.entry | {"name": self.name}

    def text(self) -> str:
        return tomli_w.dumps(self.data())

    def key(self, name: str) -> bool:
        return self._history.key(name)

    def fill(self, column: Column, height: float) -> None:
        ui, card, wide = column.ui, read_card(self.data()), column.rect.w > WIDE
        height = min(height, _TALLEST)
        places = row(column.row(0, 0), column.rect.w * _STEPS_SHARE, None, None, gap=LINE)
        left, middle, right = (Column(ui, each) for each in places) if wide else (column,) * 3
        self.fill_name(left)
        numbers = {with_dice(f"[{each}]"): each for each in NUMBERS}
        label, place = left.row(BUTTON).cut_left(widgets.button_width(ui, tr("Name")))
        ui.text(label, tr("Card"))
        widgets.choice(ui, place, "number", numbers, card.number, self._renumber)
        for at in range(len(draft.steps_of(self.entry))):
            if at < 2:
                readouts.heading(left, tr("Then") if at else tr("You may"))
            _flow(left, self._parts(at))
        if len(card.must) < MAX_EFFECTS:
            _flow(left, [Button("add", f"+ {tr('Another step')}", partial(self._kinds, 1 + len(card.must)))])
        left.space(GAP)
        widgets.button_row(ui, left.row(ROW), self._history.buttons(ui))
        words = words_height(ui, card, middle.rect.w)
        draw_card(ui, middle.row(words + clamp(height - words - _NOTE, *_PICTURE)), card)
        if warning := score_warning((card,)):
            middle.write(with_dice(warning), NOTE, GOLD)
        else:
            middle.note(tr("Click any part of a step to change it, or + to add to it."))
        readouts.heading(right, tr("Practise"))
        self.practice.fill(right, height - _PRACTICE_WORDS)
        if wide:
            column.row(max(height - GAP, left.used, middle.used, right.used))

    def _parts(self, at: int) -> list[Button]:
        step, kinds = draft.steps_of(self.entry)[at], draft.kinds_at(at)
        key = kind_of(step, kinds)
        kind = kinds[key]
        parts = [Button(f"{at} kind", tr(kind.title), partial(self._kinds, at))]
        unsaid = []
        for name, each in ((key, kind.head), *((each.key, each) for each in kind.settings)):
            if not (value := step.get(name) or each.usual):
                unsaid.append(each)
            elif words := each.words(value):
                parts.append(Button(f"{at} {name}", with_dice(words), partial(self._values, at, name, each)))
        return parts + [Button(f"{at} more", "+", partial(self._more, at, unsaid))] * bool(unsaid)

    def _kinds(self, at: int) -> None:
        entry, steps = self.entry, draft.steps_of(self.entry)
        offers = {
            key: (tr(kind.title), draft.with_kind(entry, at, key)) for key, kind in draft.kinds_at(at).items()
        }
        if 1 < at < len(steps) and (moved := draft.earlier(entry, at)) != entry:
            offers["earlier"] = f"↑ {tr('Do this step earlier')}", moved
        if 0 < at < len(steps):
            offers["none"] = f"× {tr('Leave this out')}", draft.with_step(entry, at, None)
        self._ask(tr("What happens"), offers)

    def _offers(self, at: int, key: str, setting: Setting) -> Offers:
        return {
            str(value): (with_dice(setting.words(value)), draft.with_value(self.entry, at, key, value))
            for value in setting.values
        }

    def _values(self, at: int, key: str, setting: Setting) -> None:
        offers = self._offers(at, key, setting)
        if not (setting.needed or setting.usual) and draft.steps_of(self.entry)[at].get(key):
            offers["none"] = f"× {tr('Leave this out')}", draft.with_value(self.entry, at, key, None)
        self._ask(tr("What happens"), offers)

    def _more(self, at: int, settings: list[Setting]) -> None:
        """Offer the settings that a step lacks, each by an example of its phrase."""
        buttons = [
            Button(each.key, with_dice(each.words(each.values[:2][-1])), partial(self._add, at, each))
            for each in settings
        ]
        self.shell.open(PartChoice(self.shell, tr("Add to this step"), buttons))

    def _add(self, at: int, setting: Setting) -> None:
        if len(setting.values) == 1:
            self._history.push(draft.with_value(self.entry, at, setting.key, setting.values[0]))
        else:
            self._values(at, setting.key, setting)

    def _renumber(self, number: int) -> None:
        """Start from the printed card, because the steps of one number seldom make sense on another."""
        if number != self.entry["number"]:
            self._history.push(load_card(str(asset_dir("assets") / "cards" / f"{PRINTED[number - 1]}.toml")))

    def _ask(self, title: str, offers: Offers) -> None:
        """Only what makes a legal card is on offer."""
        legal = {id: offer for id, offer in offers.items() if not draft.fault(offer[1])}
        buttons = [
            Button(id, label, partial(self._history.push, entry)) for id, (label, entry) in legal.items()
        ]
        now = next((id for id, (_, entry) in legal.items() if read_card(entry) == read_card(self.entry)), "")
        note = tr("Card 1 must add a card, and card 2 must make blocks.") if len(legal) == 1 else ""
        self.shell.open(PartChoice(self.shell, title, buttons, now, note))


def _flow(column: Column, parts: list[Button]) -> None:
    """Lay out buttons like the words of a paragraph, with the later lines indented."""
    ui, line = column.ui, column.row(ROW, TIGHT)
    for part in parts:
        width = min(ui.width(part.label, DETAIL) + 2 * INSET, column.rect.w - LINE)
        if width > line.w:
            line = column.row(ROW, TIGHT).cut_left(LINE)[1]
        place, line = line.cut_left(width, TIGHT)
        widgets.button(ui, place, part, style=DETAIL)
    column.space(SNUG)


class PartChoice(Dialog):
    width = 680

    def __init__(
        self, shell: Shell, title: str, choices: list[Button], now: str = "", note: str = ""
    ) -> None:
        super().__init__(shell)
        self.title, self._choices, self._now, self._note = title, choices, now, note

    def fill(self, column: Column) -> None:
        ui = column.ui
        widest = max(widgets.button_width(ui, each.label) for each in self._choices)
        across = max(1, min(3, int((column.rect.w + GAP) // (widest + GAP))))
        for place, (id, label, action) in grid(column, self._choices, across, BUTTON):
            choose = partial(self.close_and, action) if action else None
            widgets.button(ui, place, Button(f"choose {id}", label, choose), id == self._now)
        if self._note:
            column.note(self._note)

    def buttons(self) -> list[Button]:
        return [Button("cancel", tr("Cancel"), self.shell.back)]
