"""Setting up Privet: the length of the game, house rules and one's own cubes."""

from functools import partial
from pathlib import Path

from privet.core.words import counted, plain
from privet.cubes.options import OPTIONS, PRESETS
from privet.cubes.sets import cube_sets, load_set
from privet.cubes.state import State
from privet.ui import widgets
from privet.ui.house_rules import HouseRules
from privet.ui.layout import BUTTON, HAIR, INSET, Column
from privet.ui.own_file import OwnFile
from privet.ui.rules_form import RulesForm
from privet.ui.theme import GOLD, NOTE


class StackForm(RulesForm[State]):
    sides = True
    margin = 44  # for the names on the sides

    def fill_warning(self, column: Column) -> None:
        if len(self.players()) == 3:
            column.write("With three players the middle seat wins over half the games.", NOTE, GOLD, HAIR)
            on, flip = bool(self.rules.get("turning_stack")), partial(self.set_rule, "turning_stack")
            widgets.switch(column, "even_out", "Turn the stack each round, to even it out", on, flip)

    def fill(self, column: Column) -> None:
        sheet, shell, option = column.sheet, self.shell, OPTIONS["colours_to_win"]
        colours, choose = self.value("colours_to_win"), partial(self.set_rule, "colours_to_win")
        widgets.heading(column, "The game")
        widgets.choice(sheet, column.row(BUTTON, INSET), "preset", PRESETS, colours, choose)
        counts = [(str(count), count) for count in option.span or ()]
        widgets.stepper(sheet, widgets.labelled(column, option.title), "colours", counts, colours, choose)
        chosen = sum(OPTIONS[name].house for name in self.rules) + len(self.rules.get("table_rules", ()))
        label = counted(chosen, "rule") if chosen else "None"
        widgets.opener(column, "house rules", "House rules", label, lambda: shell.open(HouseRules(self)))
        label = plain(self.rules.get("cube_set", {}).get("name", "The standard set"))
        widgets.opener(column, "cubes", "Cubes", label, self._choose_cubes)

    def _choose_cubes(self) -> None:
        about = "A text or CSV file with 216 lines, one cube a line, like r3 o7 y0 g1 b9 p4."
        self.shell.open(
            OwnFile(
                self.shell, "Your own cubes", about, "cubes", list(cube_sets()), self._load, "Standard set"
            )
        )

    def _load(self, name: str | None) -> None:
        self.set_rule("cube_set", name and load_set(name))

    def dropped(self, path: Path) -> bool:
        if path.suffix.lower() != ".json":
            self._load(str(path))
        return path.suffix.lower() != ".json"
