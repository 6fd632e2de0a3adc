from privet.core.lesson import Lesson, Step
from privet.core.match import new_match
from privet.core.record import Player
from privet.gui.game.controller import Controller
from privet.gui.game.display import Display
from privet.gui.game.game_gui import GameGUI
from privet.gui.game.rules_form import RulesForm, rule_switch
from privet.gui.scene.camera import Pose
from privet.gui.scene.model import FACE_AXES, Model, Part
from privet.gui.scene.picking import Targets, cube_slabs
from privet.gui.toolkit.geometry import Viewport
from privet.gui.toolkit.layout import BUTTON, GAP
from privet.gui.toolkit.layout_frame import BOARD
from privet.gui.toolkit.theme import CREAM
from tests.games.stones.game import GAME

SPRITES = ()


def centre(stone):
    return 1.5 * stone - 8, 0, 0.5


class StonesController(Controller):
    """A click on a stone takes it, and all that lie beyond it."""

    outline = ((-9, -1, 0), (9, 1, 1))

    def home(self):
        return Pose(0, 40)

    def animation_steps(self, before, move, after, cursor):
        return []

    def models(self):
        stones = range(self.shown.left)
        parts = [Part("face", centre(at), (1, 1, 1), axes, CREAM) for at in stones for axes in FACE_AXES]
        return (Model(SPRITES, parts),)

    def spot_at(self, point, viewport):
        stones = [(at, centre(at), cube_slabs(1)) for at in range(self.shown.left)]
        return Targets(stones).at(self.camera(viewport), point) if stones else None

    def spots(self):
        return {at: centre(at) for at in range(self.shown.left)[-2:] if self.ready}

    def choose(self, spot):
        return f"take {self.shown.left - spot}"


class StonesDisplay(Display):
    early_ending = "End now", "Nobody loses."

    def __init__(self, match, shell):
        super().__init__(StonesController(match, shell))

    def lay_out(self, ui, stage):
        top, rest = stage.area.inset(GAP).cut_top(BUTTON)
        bottom, frame = rest.cut_bottom(BUTTON)
        if stage.headline:
            ui.text(top, f"{self.called(self.controller.shown.turn)}, take one or two")
        self.main_button(ui, bottom.cut_right(160)[0], "Take one", "take 1", stage)
        ui.viewports[BOARD] = Viewport(ui.area, frame)


class StonesForm(RulesForm):
    def fill(self, column):
        option = self.game.options["stones"]
        rule_switch(
            column, "stones", option, self.value("stones"), lambda count: self.set_rule("stones", count)
        )


def deal():
    return new_match(GAME, [Player("You"), Player("Rival")], {"stones": 4}, seed=0, first=0)


GUI = GameGUI(
    about="2 players  ·  take the last stone",
    sample=deal,
    display=StonesDisplay,
    rules_form=StonesForm,
    rules_page=lambda column, state: column.write("Take one stone or two. The last stone wins."),
    lesson=Lesson(deal, (Step("Leave three.", ("take 1",), after=("take 1",)), Step("Now you cannot lose."))),
)
