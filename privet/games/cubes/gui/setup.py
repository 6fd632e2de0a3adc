"""Setting up Privet: the length of the game, and one's own cubes."""

from collections.abc import Collection
from functools import partial
from itertools import product

from privet.core.options import TEAMS
from privet.games.cubes.rules.options import OPTIONS, PRESETS
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.state import State
from privet.gui.game.rules_form import Length, RulesForm, length_cards
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import HAIR, TIGHT, Column
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import GOLD, INK, NOTE, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr, trn

_ROW, _SHORT_ROW = 10, 6
# By id: the title, the colours to win and the length of a row.
_LENGTHS = {
    "short": (N_("Mini"), 1, _SHORT_ROW),
    **{str(count): (title, count, _ROW) for title, count in PRESETS.items()},
}
# Each player's turns at those lengths, by the number of players. docs/privet.md has the method.
_TURNS = {2: (16, 30, 45, 108), 3: (13, 23, 37, 72), 4: (12, 22, 33, 54)}
_TEAMS_TURNS = (6, 11, 17, 42)
_CHANGE_LENGTH = {"head_starts", "row_length", "wild_digit", "showing_only", "pass_discards", "faces_to_take"}


def _draw_rows(count: int, length: int, chosen: bool, ui: LayoutFrame, rect: Rect) -> None:
    """Draw a tray in which `count` rows hold `length` cubes each."""
    pitch = min(rect.w / _ROW, rect.h / len(COLOURS))
    rack = Rect.around(rect.centre, pitch * _ROW, pitch * len(COLOURS))
    empty = faded(INK, 0.13) if chosen else ui.palette.panel
    for colour, place in product(range(len(COLOURS)), range(_ROW)):
        cube = Rect(rack.x + place * pitch, rack.y + colour * pitch, pitch, pitch).inset(pitch / 14)
        ui.box(cube, ui.palette.faces[colour] if colour < count and place < length else empty, HAIR)


class StackForm(RulesForm[State]):
    offers_help = True

    def fill(self, column: Column) -> None:
        colours = self.value("colours_to_win")
        chosen = "short" if self._short else str(colours)
        usual = _TEAMS_TURNS if self.rules.get(TEAMS) else _TURNS[len(self.players())]
        readouts.heading(column, tr("How long?"))
        lengths = [
            Length(
                f"preset {id}",
                tr(title),
                tr("1 short row") if length < _ROW else trn("{n} row", "{n} rows", count),
                turns,
                id == chosen,
                partial(self._choose_length, count, length),
                partial(_draw_rows, count, length, id == chosen),
            )
            for (id, (title, count, length)), turns in zip(_LENGTHS.items(), usual, strict=True)
        ]
        length_cards(column, lengths, self.players())
        if chosen not in _LENGTHS:
            column.note(OPTIONS["colours_to_win"].explain(colours))
        elif _CHANGE_LENGTH & self.rules.keys() - ({"row_length"} if self._short else set()):
            column.note(tr("Your house rules will change how long it takes."))

    @property
    def _short(self) -> bool:
        return bool(self.value("colours_to_win") == 1 and self.value("row_length") == _SHORT_ROW)

    def _choose_length(self, colours: int, row_length: int) -> None:
        if self._short or row_length < _ROW:  # otherwise the house rule Shorter rows stays as it is
            self.set_rule("row_length", row_length)
        self.set_rule("colours_to_win", colours)

    def shown(self) -> Collection[str]:
        return ("colours_to_win",)

    def fill_warning(self, column: Column) -> None:
        if len(self.players()) == 3 and not self.rules.get("turning_stack"):
            column.write(tr("With three players, the one in the middle wins too often."), NOTE, GOLD, TIGHT)
            even_out = Button(
                "even_out", tr("Turn the stack each round"), partial(self.set_rule, "turning_stack", True)
            )
            widgets.chips(column, [widgets.Chip(even_out)])

    def fill_more(self, column: Column) -> None:
        option = OPTIONS["colours_to_win"]
        colours, choose = self.value("colours_to_win"), partial(self.set_rule, "colours_to_win")
        counts = [(str(count), count) for count in option.span or ()]
        widgets.stepper(
            column.ui, widgets.labelled(column, tr(option.title)), "colours", counts, colours, choose
        )
        label = next(
            (sanitize(data["name"]) for data in self.chosen("cube_set").values()), tr("The standard set")
        )
        choose_cubes = partial(self.choose_file, "cube_set", tr("The standard set"))
        widgets.opener(column, "cubes", tr("Cubes"), label, choose_cubes)
