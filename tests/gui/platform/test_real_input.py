"""The command under a real X server's mouse and keys, which no other test passes through."""

import shutil
import sys
from pathlib import Path

import pytest

from privet.games import deal, load, seated
from privet.games.hexes.rules.grid import hex_at
from privet.storage.settings import save_settings
from tests.folders import FIXTURES
from tests.gui.platform.desktop import Desktop
from tests.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xdotool is for X11")
slow = pytest.mark.slow
RECORD = FIXTURES / "privet.json"
DOUBLE = "click 1 click 1"  # with no pause, so that no load on the machine can part them
# X11's codes for the keys at these places of an American keyboard. xdotool would look for the letter.
U, R, H, M, Z, V, A, X, ONE, PAD_ONE, PAD_PLUS, PAD_ENTER = 30, 27, 43, 58, 52, 55, 38, 53, 10, 87, 86, 104


@pytest.fixture
def desktop(tmp_path):
    save_settings(speed=0, volume=0, lesson_offered=True)
    with Desktop(tmp_path) as desktop:
        yield desktop


def record(folder, game, wanted):
    """A game of two people, played on until `wanted` holds."""
    match = deal(game, seated(game, ["human"] * 2), seed=1, first=0)
    while match.automatic() or not wanted(match):
        match.play(match.automatic() or match.state.legal()[0])
    (folder / "game.json").write_text(match.record.dumps(), encoding="utf-8")
    return folder / "game.json", match


def spots(desktop):
    return [id for id in desktop.seen["controls"] if id.startswith("spot")]


def open_a_field(desktop):
    for control in ("library", "code"):
        desktop.do(f"{desktop.over(control)} click 1")
    desktop.wait(screen="CodeDialog")


def test_mouse_and_keys_reach_the_saved_game(desktop, privet_home):
    def placing(spot):
        return ["card 1", f"place {hex_at(int(spot.split()[1]))}"]

    with desktop.privet("play", "--game", "species", "--seed", 1):
        spot = spots(desktop)[20]
        assert desktop.do(f"{desktop.over(spot)} {DOUBLE}")["moves"] == placing(spot)
        assert desktop.do("key ctrl+z")["moves"] == ["card 1"]
        spot = spots(desktop)[1]
        assert desktop.do("key Tab Tab Tab shift+Tab space")["moves"] == placing(spot)
        assert load(*privet_home.glob("games/*.json")).moves == placing(spot)


@slow
def test_a_double_click_or_a_held_enter_finishes_one_turn(desktop, tmp_path):
    def both_may_pass(match):
        state = match.state
        return "done" in state.legal() and "done" in (after := state.play("done").legal()) and len(after) > 1

    path, match = record(tmp_path, "species", both_may_pass)
    with desktop.privet("open", path):
        assert desktop.do(f"{desktop.over('main')} {DOUBLE}")["moves"] == [*match.moves, "done"]
        assert desktop.do("key u")["moves"] == match.moves
        assert desktop.hold("Return", 5)["moves"] == [*match.moves, "done"]
        assert desktop.do("key u")["moves"] == match.moves
        assert desktop.do(f"key {PAD_ENTER}")["moves"] == [*match.moves, "done"]


@slow
def test_two_clicks_take_a_cube_but_do_not_pass_through_a_menu(desktop):
    with desktop.privet("play", "--game", "privet", "--players", "human,human", "--seed", 1):
        assert len(desktop.do(f"{desktop.over(spots(desktop)[-1])} {DOUBLE}")["moves"]) == 1
        assert desktop.hold("Escape", 4)["screen"] == "GameMenu"
        before = desktop.seen["moves"]
        seen = desktop.do(f"{desktop.over('main')} {DOUBLE}")
        assert (seen["screen"], seen["moves"]) == ("Play", before)


@slow
@pytest.mark.parametrize(("layout", "undo", "moves"), [("ru", Z, M), ("fr", 25, 47)])
def test_shortcuts_work_on_any_layout_and_on_the_number_pad(desktop, tmp_path, layout, undo, moves):
    path, match = record(
        tmp_path, "privet", lambda match: match.cursor > 3 and "red" in " ".join(match.state.legal())
    )
    (red,) = [move for move in match.state.legal() if "red" in move]
    desktop.run(f"setxkbmap {layout}")
    with desktop.privet("open", path):
        for choose, take_back in ((ONE, U), (f"Num_Lock {PAD_ONE}", f"ctrl+{undo}")):
            assert desktop.do(f"key {choose}")["moves"] == [*match.moves, red]
            assert desktop.do(f"key {take_back}")["moves"] == match.moves
        zoom = desktop.seen["zoom"]
        assert desktop.do(f"key {PAD_PLUS}")["zoom"] > zoom
        desktop.do(f"key {H}")
        desktop.wait(assisted=True)
        assert desktop.hold(f"ctrl+{undo}", 20)["moves"] == []
        assert desktop.do(f"key {R}")["moves"]
        assert desktop.do(f"key {moves}")["screen"] == "Moves"


@slow
def test_a_field_selects_cuts_and_pastes_under_a_russian_layout(desktop):
    desktop.run("setxkbmap ru")
    with desktop.privet():
        open_a_field(desktop)
        assert "да нет" in desktop.do("key 46 41 space 29 28 57")["words"]
        assert desktop.do("key ctrl+shift+Left")["selection"] == "нет"
        assert "нетда " in desktop.do(f"key ctrl+{X} Home ctrl+{V}")["words"]
        assert desktop.run(f"{sys.executable} {Path(__file__).with_name('neighbour.py')} paste") == "нет"
        assert desktop.do(f"key ctrl+{A}")["selection"] == "нетда "
        assert "днетда " in desktop.do(f"{desktop.over('code', 0.01)} click 1 key 46")["words"]
        assert desktop.do(f"{desktop.over('code', 0.08)} {DOUBLE}")["selection"] == "днетда"
        sweep = f"{desktop.over('code', 0.9)} mousedown 1 {desktop.over('code', 0.01)} mouseup 1"
        assert desktop.do(sweep)["selection"] == "днетда "
        assert "да " in desktop.do("key 46 41 space 46 41 ctrl+BackSpace")["words"]


@slow
@pytest.mark.parametrize("full_screen", [False, True])
def test_an_accent_by_a_dead_key_and_a_non_joiner_can_be_typed(desktop, full_screen):
    save_settings(lesson_offered=True, volume=0, full_screen=full_screen)
    desktop.run("setxkbmap fr")
    with desktop.privet():
        desktop.wait(window=[0, 0, 1366, 768] if full_screen else [0, 0, 1280, 688])
        open_a_field(desktop)
        assert desktop.do("key dead_circumflex e ctrl+a")["selection"] == "ê"
        desktop.run("setxkbmap ir")
        assert desktop.do(f"key shift+space ctrl+{A}")["selection"] == "\u200c"


@slow
@pytest.mark.parametrize("types", [1, 4])
def test_a_record_that_is_dropped_on_the_window_opens(desktop, tmp_path, types):
    path = shutil.copy(RECORD, tmp_path / "Zoë's game.json")
    with desktop.privet():
        desktop.start(
            [
                sys.executable,
                "-m",
                "tests.gui.platform.neighbour",
                "drop",
                str(desktop.seen["id"]),
                path,
                str(types),
            ]
        )
        desktop.wait(moves=load(RECORD).moves)


@slow
def test_f11_fills_the_screen_and_returns_with_no_window_manager(desktop):
    with desktop.privet():
        for size in ([1366, 768], [1280, 688]):
            desktop.do("key F11")
            desktop.wait(window=[0, 0, *size])


@slow
def test_the_window_comes_back_as_it_was_left(desktop):
    def close():
        desktop.run("wmctrl -c Privet")
        assert desktop.game.wait(90) == 0

    def fill_the_screen_and_return():
        left = desktop.seen["window"]
        for wanted in ([0, 0, 1366, 768], left):
            desktop.do("key F11")
            desktop.wait(window=wanted)

    desktop.manage_windows()
    with desktop.privet():
        desktop.run("wmctrl -r Privet -e 10,200,100,900,500")
        desktop.wait(window=[200, 100, 900, 500])
        fill_the_screen_and_return()
        close()
    with desktop.privet():
        desktop.wait(window=[200, 100, 900, 500])
        desktop.run("wmctrl -r Privet -b add,maximized_vert,maximized_horz")
        until(lambda: desktop.seen["window"][2] == 1366)
        maximised = desktop.seen["window"]
        fill_the_screen_and_return()
        close()
    with desktop.privet():
        desktop.wait(window=maximised)
        desktop.run("wmctrl -r Privet -b remove,maximized_vert,maximized_horz")
        desktop.wait(window=[200, 100, 900, 500])


@slow
def test_text_is_not_tiny_on_a_dense_screen_that_reports_no_density(tmp_path):
    with Desktop(tmp_path, "3000x2000") as desktop, desktop.privet():
        assert desktop.seen["scale"] >= 1.75
        desktop.run(f"xdotool windowsize {desktop.seen['id']} 1600 1000")
        desktop.wait(window=[0, 0, 1600, 1000], scale=1.75)
