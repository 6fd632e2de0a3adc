"""The workshop, through the inputs alone."""

import shutil
import subprocess
import sys

import pytest

from privet.core.files import asset_dir
from privet.core.rng import Rng
from privet.games import load
from privet.games.cubes.sets.files import load_set
from privet.games.hexes.cards.card import load_card, read_card
from privet.games.hexes.cards.schema import MUST, StepKind
from privet.games.hexes.rules.grid import Hex, bitboard_of, hexagon, hexes
from privet.gui.screens.routes import To
from privet.gui.screens.workshop.content_list import AskToReplace
from privet.gui.screens.workshop.home import Workshop
from privet.referee import comparison
from privet.storage.codes import match_from_code
from tests.folders import CASES, FAULTS, FIXTURES

VIOLET = FAULTS / "cubes-violet.csv"


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(comparison, "GAMES", 2)


def press(driver, *names):
    for name in names:
        driver.press(name)
        driver.shell.advance(0)


def name_it(driver, name):
    press(driver, "name")
    driver.type(name)


def paint(driver, start, end):
    x, y = driver.controls["map"].rect.centre
    driver.drag((x + start[0], y + start[1]), (x + end[0], y + end[1]))


def test_by_mouse_alone_from_nothing_to_a_friends_game(driver, privet_home, tmp_path, monkeypatch):
    press(
        driver, "workshop", "ours bud", "add", "choose clear", "2 more", "choose touching", "choose 5", "main"
    )
    press(driver, "tab maps", "new")
    paint(driver, (200, 0), (120, -120))
    land = driver.screen.editor.land
    press(driver, "main", "try")
    driver.settle()
    assert "2 games with each" in driver.words() and "How often your card mattered" in driver.words()
    press(driver, "back", "main", "main")
    driver.settle()
    rules = driver.screen.match.state.rules
    assert rules.card(5).must_text.endswith("remove all blocks that touch your [5]s")
    assert rules.land.bit_count() == land.bit_count() > 91
    press(driver, "menu", "code")
    assert [path.name for path in sorted(privet_home.glob("[cm]*/*"))] == ["my-bud.toml", "my-island.txt"]
    monkeypatch.setenv("PRIVET_HOME", str(tmp_path / "friend"))
    assert match_from_code(driver.shell.host.clipboard).state.rules == rules


def test_whatever_is_clicked_leaves_a_card_that_can_be_played_and_saved(driver):
    press(driver, "workshop", "new")
    editor, rng, seen = driver.screen.editor, Rng("clicks"), set()
    for _ in range(70):
        names = [name for name in driver.controls if name not in ("back", "try", "main", "name", "cancel")]
        press(driver, rng.pick([name for name in names if name.endswith(("kind", "more"))] * 2 + names))
        seen.add(read_card(editor.data()))
    assert len(seen) > 10
    if driver.screen.overlay:
        press(driver, "cancel")
    press(driver, "main")
    assert load_card("my-card") == editor.data()


def test_a_new_kind_of_step_needs_no_new_screen_code(driver, monkeypatch):
    remove = MUST["remove"]
    monkeypatch.setitem(MUST, "uproot", StepKind("uproot", remove.head, remove.settings, remove.make))
    press(driver, "workshop", "new", "add", "choose uproot", "2 uproot", "choose 6")
    assert driver.screen.editor.data()["must"][1] == {"uproot": 6}


def test_the_practice_map_plays_the_card(driver):
    press(driver, "workshop", "ours spread")
    practice = driver.screen.editor.practice
    before = practice.state.board
    press(driver, next(name for name in driver.controls if name.startswith("hex")), "done")
    after = practice.state.board
    assert after.blocks == before.blocks | before.dice[0][1] != before.blocks
    assert after.dice[0][2].bit_count() == before.dice[0][2].bit_count() + 1


def test_painting_is_mirrored_and_a_stroke_is_undone_whole(driver):
    press(driver, "workshop", "tab maps", "new", "mirror 2")
    painter = driver.screen.editor
    paint(driver, (200, 0), (120, -120))
    added = hexes(painter.land & ~hexagon(5))
    assert len(added) > 8 and bitboard_of(added) == bitboard_of(Hex(-q - r, r) for q, r in added)
    press(driver, "undo")
    assert painter.land == hexagon(5)
    driver.tab_to("map")
    painter.cursor = Hex(0, 0).area
    for key in ("right", "space"):
        driver.key(key)
    assert hexes(hexagon(5) & ~painter.land) == [Hex(-1, 0), Hex(1, 0)]
    press(driver, "flood", "main")
    assert "19 hexes" in driver.shell.notice
    driver.key("escape")
    assert driver.screen.title == "Leave without saving?"


def test_nothing_is_overwritten_unasked_and_none_of_our_files_is_hidden(driver, privet_home):
    press(driver, "workshop", "new", "main", "new", "number 3")
    name_it(driver, "my CARD")
    press(driver, "main")
    assert isinstance(driver.screen, AskToReplace) and load_card("my-card")["number"] == 2
    press(driver, "main", "own my-card", "number 4", "main")
    assert [load_card(name)["number"] for name in ("my-card", "my-card-2")] == [4, 3]
    press(driver, "new", "name")
    driver.type("Seed")
    press(driver, "main")
    assert load_card("seed")["number"] == 1 and load_card("seed-2")["name"] == "Seed 2"


def test_a_dropped_file_is_imported_and_a_faulty_one_is_listed_with_its_line(driver, privet_home):
    driver.inputs.drop(FAULTS / "map-two-islands.txt")
    assert isinstance(driver.screen, Workshop) and (privet_home / "maps" / "map-two-islands.txt").exists()
    assert "main" in driver.controls
    (privet_home / "maps" / "bad.txt").write_text("o o\n o x o", encoding="utf-8")
    driver.shell.advance(0)
    assert 'bad.txt line 2, column 4: "x" is neither' in driver.words()
    driver.inputs.drop(asset_dir("assets") / "cards" / "ivy.toml")
    assert "use ivy-2" in driver.controls


def test_a_faulty_list_is_corrected_by_clicking(driver, tmp_path):
    (tmp_path / "box.csv").write_bytes(VIOLET.read_bytes().replace(b"Violet 1", b"Pink 1", 1))
    driver.inputs.drop(tmp_path / "box.csv")
    assert 'line 2: "pink" is not a colour' in driver.words() and "215 of 216" in driver.words()
    press(driver, "main")
    assert "1 cube is not finished" in driver.shell.notice
    press(driver, "set p1", "main")
    assert load_set("box")["cubes"] == load_set(str(VIOLET))["cubes"]


def test_work_on_cubes_is_kept_until_it_is_saved(driver, privet_home):
    press(driver, "workshop", "tab cubes", "new", "set r3")
    driver.type("o7y0")
    driver.shell.advance(0)
    kept = (privet_home / "drafts" / "cubes" / "my-cubes.csv").read_text(encoding="utf-8")
    assert kept == "# name: My cubes\n" + (
        FIXTURES / "workshop" / "drafts" / "cubes" / "my-cubes.csv"
    ).read_text("utf-8")
    driver.shell.go(To.MENU)
    press(driver, "workshop", "tab cubes", "draft my-cubes", "fill", "main", "main")
    cubes = load_set("my-cubes")["cubes"]
    assert cubes[0].startswith("r3 o7 y0") and all(len(set(cube[::3])) == 6 for cube in cubes)
    assert not list((privet_home / "drafts" / "cubes").iterdir())


def test_what_the_workshop_once_stored_still_opens(driver, privet_home):
    shutil.copytree(FIXTURES / "workshop", privet_home, dirs_exist_ok=True)
    press(driver, "workshop")
    assert [(len(each.own), len(each.drafts), each.faulty) for each in driver.screen.lists] == [
        (1, 0, {}),
        (1, 0, {}),
        (0, 1, {}),
    ]
    assert read_card(load_card("my-card")).must_text == (
        "move your [2]s on the coast one hex away from the coast; then take over your rivals' [6]s with "
        "two or more rival neighbours; then remove all blocks that touch your [3]s"
    )


def test_a_trial_can_be_cancelled_and_says_when_cards_could_never_end(driver):
    press(driver, "workshop", "new", "1 more", "choose rivals", "try", "cancel")
    assert not driver.shell.worker.busy and "more" in driver.controls
    press(driver, "players previous")
    assert "would never end" in driver.words() and not driver.shell.worker.busy


def test_the_winners_new_rule_can_be_tried(driver):
    driver.sit(load(CASES / "privet-won.json"))
    press(driver, "new rule", "row_length", "try")
    driver.settle()
    new, old = ([each.length for each in side] for side in (driver.screen.new, driver.screen.old))
    assert "Shorter rows" in driver.words() and sum(new) < sum(old)
    press(driver, "back")
    assert "row_length next" in driver.controls


@pytest.mark.skipif(sys.platform != "linux", reason="other systems open a folder in other ways")
def test_the_folder_is_opened_or_else_named(driver, privet_home, monkeypatch):
    calls = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: calls.append(command))
    press(driver, "workshop", "folder")
    assert calls == [["xdg-open", privet_home / "cards"]]

    def missing(*_, **__):
        raise FileNotFoundError

    monkeypatch.setattr(subprocess, "Popen", missing)
    press(driver, "folder")
    assert str(privet_home / "cards") in driver.shell.notice


def test_closing_the_window_asks_before_it_loses_a_map(driver, monkeypatch):
    left = []
    monkeypatch.setattr(driver.shell.host, "leave", lambda: left.append(True))
    press(driver, "workshop", "tab maps", "new")
    paint(driver, (200, 0), (120, -120))
    driver.shell.quit()
    assert not left and "will be lost" in driver.words()
    driver.shell.quit()
    assert left
