"""Drives the application as a player would, through its inputs alone."""

from privet.games import deal, seated
from privet.gui.screens.routes import ToGame
from privet.gui.toolkit.geometry import Rect
from privet.storage.saved_match import SavedMatch
from tests.waiting import until


class Driver:
    """On a shell with no window. The window's tests send the same gestures as pyglet events."""

    def __init__(self, shell, inputs):
        self.shell, self.inputs = shell, inputs

    @property
    def screen(self):
        return self.shell.top

    @property
    def controls(self):
        return self.shell.ui().controls

    def begin(self, game, kinds=None, rules=None, seed=1):
        kinds = kinds or ["human"] * (2 if game == "privet" else 1)
        return self.sit(deal(game, seated(game, kinds), rules, seed, first=0))

    def sit(self, match):
        self.shell.go(ToGame(SavedMatch.begin(match)))
        screen = self.screen
        self.settle()
        return screen

    def settle(self):
        """Until nothing moves and nobody thinks."""
        until(lambda: not (self.shell.advance(5) or self.shell.worker.busy), pause=0.002)
        self.shell.ui()

    def pixel(self, point):
        return int(point[0] * self.shell.scale) + 0.5, int(point[1] * self.shell.scale) + 0.5

    def click(self, point):
        pixel = self.pixel(point)
        self.inputs.move(pixel)
        self.inputs.press(pixel)
        self.inputs.release(pixel)

    def double_click(self, point, second=None):
        """Two clicks in a fifth of a second. Every other click of these hands takes its time."""
        self.inputs.pause()
        for seconds, pixel in ((0, self.pixel(point)), (0.2, self.pixel(second or point))):
            self.inputs.move(pixel)
            self.inputs.press(pixel, seconds)
            self.inputs.release(pixel)
            self.shell.advance(0.2)

    def sweep(self, *points):
        """Drag through them with Shift held."""
        self.inputs.press(self.pixel(points[0]), shift=True)
        for point in points[1:]:
            self.inputs.drag(self.pixel(point), panning=True)
        self.inputs.release(self.pixel(points[-1]))

    def hold(self, name, repeats=5):
        for count in range(1 + repeats):
            self.inputs.key(name, held=count > 0)
            self.shell.advance(0.03)

    def drag(self, start, end):
        self.inputs.press(self.pixel(start))
        self.inputs.drag(self.pixel(end))
        self.inputs.release(self.pixel(end))

    def key(self, name):
        self.inputs.key(name)

    def type(self, text):
        self.inputs.write(text)

    def press(self, name):
        """Click a control, scrolling to it if need be. In a field, select all, so that typing replaces it."""
        for _ in range(100):
            control = self.controls[name]
            if control.clip.holds(control.rect.centre):
                self.click(control.rect.centre)
                return self.key("ctrl+a") if control.write else None
            below = control.rect.y > control.clip.y
            self.inputs.scroll(self.pixel(control.clip.centre), 0, -1 if below else 1, False)
        raise AssertionError(f"{name} cannot be reached")

    def tab_to(self, name):
        for _ in range(len(self.controls) + 1):
            if self.screen.focus_state.focus == name and self.screen.focus_state.by_keys:
                return
            self.key("tab")
        raise AssertionError(f"Tab never reaches {name}")

    def find(self, spot):
        """A point at which a cube or hex can be seen, turning the view by dragging until there is one."""
        screen = self.screen
        for _ in range(40):
            self.shell.ui()
            (centre,) = screen.controller.camera(screen.viewport).project(screen.controller.spots()[spot])
            for dx, dy in [(0, 0), (0, -24), (0, 12), (-16, -20), (16, -20)]:
                near = Rect.around((centre[0] + dx, centre[1] + dy), 4)
                if all(
                    screen.spot_at((x, y)) == spot
                    for x in (near.x, near.right)
                    for y in (near.y, near.bottom)
                ):
                    return near.centre
            x, y = screen.viewport.frame.centre
            self.drag((x, y), (x + 70, y + 30))
            self.settle()
        raise AssertionError(f"spot {spot} is never in sight")

    def words(self):
        return " ".join(mark.text for mark in self.shell.ui().marks if hasattr(mark, "text"))
