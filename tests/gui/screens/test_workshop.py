"""The workshop, through the inputs alone."""

import shutil
import subprocess
import sys

import pytest

from privet.core.files import shipped
from privet.core.rng import Chance
from privet.games import load
from privet.games.cubes.sets.files import load_set
from privet.games.hexes.cards.card import load_card, read_card
from privet.games.hexes.cards.schema import MUST, StepKind
from privet.games.hexes.rules.grid import Hex, area_of, hexagon, hexes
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


def press(hands, *names):
    for name in names:
        hands.press(name)
        hands.shell.advance(0)


def paint(hands, start, end):
    x, y = hands.controls["map"].rect.centre
    hands.drag((x + start[0], y + start[1]), (x + end[0], y + end[1]))


def test_by_mouse_alone_from_nothing_to_a_friends_game(hands, privet_home, tmp_path, monkeypatch):
    press(
        hands, "workshop", "ours bud", "add", "choose clear", "2 more", "choose touching", "choose 5", "main"
    )
    press(hands, "craft maps", "new")
    paint(hands, (200, 0), (120, -120))
    land = hands.screen.editor.land
    press(hands, "main", "try")
    hands.settle()
    assert "2 games each way" in hands.words() and "How often it mattered" in hands.words()
    press(hands, "back", "main", "main")
    hands.settle()
    rules = hands.screen.match.state.rules
    assert rules.card(5).must_text.endswith("clear every block that touches your [5]s")
    assert rules.land.bit_count() == land.bit_count() > 91
    press(hands, "menu", "code")
    assert [path.name for path in sorted(privet_home.glob("[cm]*/*"))] == ["my-bud.toml", "my-island.txt"]
    monkeypatch.setenv("PRIVET_HOME", str(tmp_path / "friend"))
    assert match_from_code(hands.shell.host.clipboard).state.rules == rules


def test_whatever_is_clicked_leaves_a_card_that_can_be_played_and_saved(hands):
    press(hands, "workshop", "new")
    editor, chance, seen = hands.screen.editor, Chance("clicks"), set()
    for _ in range(70):
        names = [name for name in hands.controls if name not in ("back", "try", "main", "name", "cancel")]
        press(hands, chance.pick([name for name in names if name.endswith(("kind", "more"))] * 2 + names))
        seen.add(read_card(editor.part()))
    assert len(seen) > 10
    if hands.screen.overlay:
        press(hands, "cancel")
    press(hands, "main")
    assert load_card("my-card") == editor.part()


def test_a_new_kind_of_step_needs_no_new_screen_code(hands, monkeypatch):
    remove = MUST["remove"]
    monkeypatch.setitem(MUST, "uproot", StepKind("uproot", remove.head, remove.settings, remove.make))
    press(hands, "workshop", "new", "add", "choose uproot", "2 uproot", "choose 6")
    assert hands.screen.editor.part()["must"][1] == {"uproot": 6}


def test_the_practice_map_plays_the_card(hands):
    press(hands, "workshop", "ours spread")
    practice = hands.screen.editor.practice
    before = practice.state.board
    press(hands, next(name for name in hands.controls if name.startswith("hex")), "done")
    after = practice.state.board
    assert after.blocks == before.blocks | before.dice[0][1] != before.blocks
    assert after.dice[0][2].bit_count() == before.dice[0][2].bit_count() + 1


def test_painting_is_mirrored_and_a_stroke_is_undone_whole(hands):
    press(hands, "workshop", "craft maps", "new", "mirror 2")
    painter = hands.screen.editor
    paint(hands, (200, 0), (120, -120))
    added = hexes(painter.land & ~hexagon(5))
    assert len(added) > 8 and area_of(added) == area_of(Hex(-q - r, r) for q, r in added)
    press(hands, "undo")
    assert painter.land == hexagon(5)
    hands.tab_to("map")
    painter.cursor = Hex(0, 0).area
    for key in ("right", "space"):
        hands.key(key)
    assert hexes(hexagon(5) & ~painter.land) == [Hex(-1, 0), Hex(1, 0)]
    press(hands, "flood", "main")
    assert "19 hexes" in hands.shell.notice
    hands.key("escape")
    assert hands.screen.title == "Leave without saving?"


def test_nothing_is_overwritten_unasked_and_none_of_our_files_is_hidden(hands, privet_home):
    press(hands, "workshop", "new", "main", "own my-card", "number 3", "main")
    assert isinstance(hands.screen, AskToReplace) and load_card("my-card")["number"] == 2
    press(hands, "main", "own my-card", "number 4", "main", "replace")
    assert [load_card(name)["number"] for name in ("my-card", "my-card-2")] == [4, 3]
    press(hands, "new", "name")
    hands.type("Seed")
    press(hands, "main")
    assert load_card("seed")["number"] == 1 and load_card("seed-2")["name"] == "Seed 2"


def test_a_dropped_file_is_imported_and_a_faulty_one_is_listed_with_its_line(hands, privet_home):
    hands.inputs.drop(FAULTS / "map-two-islands.txt")
    assert isinstance(hands.screen, Workshop) and (privet_home / "maps" / "map-two-islands.txt").exists()
    assert "main" in hands.controls
    (privet_home / "maps" / "bad.txt").write_text("o o\n o x o", encoding="utf-8")
    hands.shell.advance(0)
    assert 'bad.txt line 2, column 4: "x" is neither' in hands.words()
    hands.inputs.drop(shipped("assets") / "cards" / "ivy.toml")
    assert "use ivy-2" in hands.controls


def test_a_faulty_list_is_corrected_by_clicking(hands, tmp_path):
    (tmp_path / "box.csv").write_bytes(VIOLET.read_bytes().replace(b"Violet 1", b"Pink 1", 1))
    hands.inputs.drop(tmp_path / "box.csv")
    assert 'line 2: "pink" is not a colour' in hands.words() and "215 of 216" in hands.words()
    press(hands, "main")
    assert "1 cube still lacks" in hands.shell.notice
    press(hands, "set p1", "main")
    assert load_set("box")["cubes"] == load_set(str(VIOLET))["cubes"]


def test_work_on_cubes_is_kept_until_it_is_saved(hands, privet_home):
    press(hands, "workshop", "craft cubes", "new", "set r3")
    hands.type("o7y0")
    hands.shell.advance(0)
    kept = (privet_home / "drafts" / "cubes" / "my-cubes.csv").read_text(encoding="utf-8")
    assert kept == (FIXTURES / "workshop" / "drafts" / "cubes" / "my-cubes.csv").read_text("utf-8")
    hands.shell.go(To.MENU)
    press(hands, "workshop", "craft cubes", "draft my-cubes", "fill", "main", "main")
    cubes = load_set("my-cubes")["cubes"]
    assert cubes[0].startswith("r3 o7 y0") and all(len(set(cube[::3])) == 6 for cube in cubes)
    assert not list((privet_home / "drafts" / "cubes").iterdir())


def test_what_the_workshop_once_stored_still_opens(hands, privet_home):
    shutil.copytree(FIXTURES / "workshop", privet_home, dirs_exist_ok=True)
    press(hands, "workshop")
    assert [(len(each.own), len(each.drafts), each.faulty) for each in hands.screen.shelves] == [
        (1, 0, {}),
        (1, 0, {}),
        (0, 1, {}),
    ]
    assert read_card(load_card("my-card")).must_text == (
        "move your [2]s on the coast one hex away from the coast; then take over every rival [6] with two or "
        "more rival neighbours; then clear every block that touches your [3]s"
    )


def test_a_trial_can_be_cancelled_and_says_when_cards_could_never_end(hands):
    press(hands, "workshop", "new", "1 more", "choose rivals", "try", "cancel")
    assert not hands.shell.worker.busy and "more" in hands.controls
    press(hands, "players previous")
    assert "could never end" in hands.words() and not hands.shell.worker.busy


def test_the_winners_new_rule_can_be_tried(hands):
    hands.sit(load(CASES / "privet-won.json"))
    press(hands, "main", "row_length", "try")
    hands.settle()
    new, old = ([each.length for each in side] for side in (hands.screen.new, hands.screen.old))
    assert "Shorter rows" in hands.words() and sum(new) < sum(old)
    press(hands, "back")
    assert "row_length next" in hands.controls


@pytest.mark.skipif(sys.platform != "linux", reason="other systems open a folder in other ways")
def test_the_folder_is_opened_or_else_named(hands, privet_home, monkeypatch):
    calls = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: calls.append(command))
    press(hands, "workshop", "folder")
    assert calls == [["xdg-open", privet_home / "cards"]]

    def missing(*_, **__):
        raise FileNotFoundError

    monkeypatch.setattr(subprocess, "Popen", missing)
    press(hands, "folder")
    assert str(privet_home / "cards") in hands.shell.notice


def test_closing_the_window_asks_before_it_loses_a_map(hands, monkeypatch):
    left = []
    monkeypatch.setattr(hands.shell.host, "leave", lambda: left.append(True))
    press(hands, "workshop", "craft maps", "new")
    paint(hands, (200, 0), (120, -120))
    hands.shell.quit()
    assert not left and "will be lost" in hands.words()
    hands.shell.quit()
    assert left
