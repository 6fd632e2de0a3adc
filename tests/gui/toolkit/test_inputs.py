"""No double click or held key acts on a control, turn or screen that was not there when it began."""

import pytest

from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import To
from privet.gui.toolkit import widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.widgets import Button
from tests.gui.screens.moving import by_mouse, spots_of

PLACE = Rect(100, 100, 200, 40)


class Rows(Screen):
    """A list whose rows are known by their numbers, and remove themselves."""

    def __init__(self):
        super().__init__()
        self.rows = ["a", "b", "c"]

    def lay_out(self, ui):
        for at, row in enumerate(self.rows):
            remove = Button(f"remove {at}", row, lambda at=at: self.rows.pop(at))
            widgets.button(ui, PLACE.moved(0, 50 * at), remove)


class Counter(Screen):
    def __init__(self, id="more", then=None):
        super().__init__()
        self.id, self.count, self.then = id, 0, then

    def lay_out(self, ui):
        widgets.button(ui, PLACE, Button(self.id, "+", self.then or self.more))

    def more(self):
        self.count += 1


class Stepper(Counter):
    def lay_out(self, ui):
        steps = [(str(count), count) for count in range(4)]
        widgets.stepper(ui, PLACE, "count", steps, self.count, lambda count: setattr(self, "count", count))
        widgets.button(ui, PLACE.moved(0, 50), Button(f"seat {self.count}", "", self.more))


class Form(Screen):
    def __init__(self):
        super().__init__()
        self.field, self.focus_state.focus = Field(), "name"

    def lay_out(self, ui):
        self.field.lay_out(ui, PLACE, "name")


class Lawn(Counter):
    def __init__(self, sweeps):
        super().__init__()
        self.sweeps, self.swept, self.others = sweeps, [], []

    def sweep(self, point):
        self.swept.append(point)
        return self.sweeps

    def click(self, point):
        self.others.append("click")

    def drag(self, dx, dy, panning):
        self.others.append("pan" if panning else "turn")


class Board(Counter):
    """Counts the clicks on its main button and beside it."""

    turn = 0

    def __init__(self):
        super().__init__("main")

    def click(self, point):
        self.more()


@pytest.fixture(params=[0, 1], ids=["still", "animated"])
def table(driver, request):
    driver.shell.change_settings(speed=request.param)
    return driver


def first_move(match, verb):
    return next(move for move in match.state.legal() if move.startswith(verb))


def two_places(state):
    for first in state.legal()[:1] + state.legal()[-2:]:
        others = [move for move in state.play(first).legal() if move.startswith("place")]
        if first.startswith("place") and others:
            return [first, others[-1]]
    return None


def finish_placing(driver, match):
    while "done" not in match.state.legal():
        by_mouse(driver, match.state.legal()[0])
        driver.settle()


def test_a_second_click_never_reaches_the_next_screen(driver):
    second = Counter()
    driver.shell.open(Counter(then=lambda: driver.shell.open(second)))
    driver.double_click(PLACE.centre)
    assert driver.screen is second and second.count == 0
    driver.click(PLACE.centre)
    assert second.count == 1


def test_a_second_click_never_reaches_the_next_row_of_a_list(driver):
    driver.shell.open(Rows())
    driver.double_click(PLACE.centre)
    assert driver.screen.rows == ["b", "c"]


@pytest.mark.parametrize(("id", "count"), [("more", 2), ("main", 1)])
def test_quick_clicks_count_on_a_button_that_stays_but_not_on_the_main_one(driver, id, count):
    driver.shell.open(Counter(id))
    driver.double_click(PLACE.centre)
    assert driver.screen.count == count


def test_quick_clicks_count_on_a_stepper_whatever_it_changes(driver):
    driver.shell.open(Stepper())
    driver.double_click(driver.controls["count next"].rect.centre)
    assert driver.screen.count == 2


def test_a_button_that_comes_while_the_mouse_is_down_is_not_pressed(driver):
    driver.shell.open(Counter())
    driver.inputs.press(PLACE.centre)
    driver.shell.open(Counter())
    driver.inputs.release(PLACE.centre)
    assert [screen.count for screen in driver.shell.screens[-2:]] == [0, 0]


@pytest.mark.parametrize("computer_moves", [False, True])
@pytest.mark.parametrize("point", [PLACE.centre, (400, 400)], ids=["main button", "board"])
def test_a_click_begun_before_the_computer_moved_does_not_land(driver, point, computer_moves):
    board = Board()
    driver.shell.open(board)
    driver.inputs.press(point)
    board.turn += computer_moves
    driver.inputs.release(point)
    assert board.count == (0 if computer_moves else 1)


@pytest.mark.parametrize("one_click", [False, True])
def test_a_double_click_takes_one_cube(table, one_click):
    table.shell.change_settings(one_click=one_click)
    screen = table.begin("privet")
    move = first_move(screen.match, "take")
    table.double_click(table.find(*spots_of(screen.match, move)))
    assert screen.match.moves == [move] and screen.controller.selected is None


def test_a_double_click_leaves_its_die_and_quick_clicks_on_two_hexes_place_two(table):
    match = table.begin("species").match
    while not (places := two_places(match.state)):
        by_mouse(table, match.state.legal()[0])
        table.settle()
    start, points = match.cursor, [table.find(*spots_of(match, move)) for move in places]
    table.double_click(points[0])
    assert match.moves[start:] == places[:1]
    table.key("u")
    table.settle()
    table.double_click(*points)
    assert match.moves[start:] == places
    table.double_click(table.controls["undo"].rect.centre)
    assert match.cursor == start


def test_done_finishes_one_turn_however_it_is_pressed(table):
    games = []
    for press in (table.click, table.double_click, lambda _: table.hold("enter", 60)):
        match = table.begin("species", ["human"] * 2).match
        for _ in range(4):
            finish_placing(table, match)
            press(table.controls["main"].rect.centre)
            table.settle()
        games.append(match.moves)
    assert games[0] == games[1] == games[2] and games[0].count("done") >= 4


def test_a_held_undo_repeats(table):
    match = table.begin("privet").match
    while match.cursor < 4:
        by_mouse(table, match.state.legal()[0])
        table.settle()
    match.mark(assisted=True)  # or each player would first be warned
    table.hold("ctrl+z", 3)
    assert match.cursor == 0


def test_a_held_escape_opens_the_menu_and_leaves_it_open(driver):
    driver.begin("privet")
    driver.hold("escape", 1)
    assert not isinstance(driver.screen, Play)


def test_a_held_space_types_nothing_into_the_field_that_it_opened(driver):
    driver.shell.go(To.MENU)
    driver.shell.open(Counter(then=lambda: driver.shell.open(Form())))
    driver.tab_to("more")
    for held in (False, True, True):
        driver.inputs.write(" ", held=held)
    for held in (False, True, True):
        driver.inputs.write("a", held=held)
    assert driver.screen.field.text == "aaa"
    driver.hold("backspace", 1)
    assert driver.screen.field.text == "a"


def test_a_sweep_misses_nothing_on_its_way_and_does_nothing_else(driver):
    driver.shell.open(Lawn(sweeps=True))
    driver.sweep((400, 400), (460, 400))
    assert [round(x - 0.5) for x, _ in driver.screen.swept] == list(range(400, 461, 6))
    assert not driver.screen.others


def test_where_nothing_is_swept_shift_and_a_drag_pan(driver):
    driver.shell.open(Lawn(sweeps=False))
    driver.sweep((400, 400), (460, 400))
    assert driver.screen.others == ["pan"]
