"""The menu, set-up, the library, codes and settings."""

import json
from dataclasses import replace

import pytest

from privet.core.record import Player
from privet.games import load, replay
from privet.games.hexes.gui.scene.island import island
from privet.games.hexes.rules.grid import hexagon
from privet.gui.screens.routes import To
from privet.gui.toolkit.marks import Stamp
from privet.storage.library import saved_paths
from privet.storage.saved_match import SavedMatch
from privet.storage.settings import load_settings
from tests.folders import CASES
from tests.gui.screens.moving import by_keys, by_mouse


def test_set_up_reaches_the_record_and_the_next_game_remembers_all_but_the_seed(hands):
    for name in ("main", "seat 0"):
        hands.press(name)
    hands.type("Zoë")
    for name in ("move", "add", "remove", "add", "main", "seat 1", "move", "seat 2", "expert", "main"):
        hands.press(name)
    for name in ("preset 1", "even_out", "more", "first next", "undo", "hints", "seed"):
        hands.press(name)
    hands.type("42")
    for _ in range(2):
        hands.key("enter")
    first = load(saved_paths()[0]).setup
    assert [(each.name, each.bot) for each in first.players] == [
        ("South", None),
        ("Zoë", None),
        ("Owl", "expert"),
    ]
    assert (first.seed, first.first, first.no_undo, first.no_hints) == (42, 0, True, True)
    assert first.rules == {"colours_to_win": 1, "turning_stack": True}
    assert not {"undo", "hint"} & set(hands.controls)

    hands.shell.settings = load_settings()[0]
    hands.shell.go(To.MENU)
    hands.press("new privet")
    hands.press("main")
    second = hands.screen.match.setup
    assert (second.players, second.rules, second.first, second.no_undo) == (
        first.players,
        first.rules,
        0,
        True,
    )
    assert second.seed != 42


def test_every_option_of_invasive_species_can_be_set_up(hands):
    for name in (
        "new species",
        "add",
        "main",
        "maps",
        "file lake",
        "more",
        "blocks next",
        "rivalry",
        "blight",
        "blight next",
        "cards",
        "use 1",
        "main",
        "main",
        "main",
    ):
        hands.press(name)
    rules = hands.screen.match.state.rules
    assert (rules.map.name, rules.rivalry, rules.blight, len(rules.cards)) == ("Lake", None, 5, 1)
    assert "blocks" in hands.screen.match.setup.rules


def test_a_bad_seed_is_reported_and_the_form_is_kept(hands):
    for name in ("main", "more", "seed"):
        hands.press(name)
    hands.type("soon")
    for _ in range(2):
        hands.key("enter")
    assert "whole number" in hands.shell.notice
    hands.press("more")
    assert "soon" in hands.words()


def test_a_cube_set_dropped_on_the_set_up_screen_is_dealt(hands, tmp_path):
    (tmp_path / "mine.csv").write_text("r1,r1,r1,r1,r1,r1\n" * 216)
    hands.press("main")
    hands.inputs.drop(tmp_path / "mine.csv")
    hands.press("main")
    assert set(hands.screen.match.setup.deal) == {"r1 r1 r1 r1 r1 r1"}


@pytest.mark.parametrize(
    "remembered", [7, {"players": "many"}, {"players": [{"name": "A"}], "rules": {"gone": 1}}]
)
def test_a_set_up_that_cannot_be_remembered_starts_afresh(hands, remembered):
    hands.shell.change_settings(setups={"privet": remembered})
    hands.press("main")
    hands.press("main")
    assert hands.screen.match.setup.rules == {"colours_to_win": 2}


def test_continue_resumes_the_last_game_and_reports_a_bad_save(hands):
    game = hands.begin("privet")
    by_mouse(hands, "take a1")
    game.saved.path.with_name("torn.json").write_text('{"format": 1, "ga')
    hands.shell.go(To.MENU)
    assert "torn.json" in hands.shell.notice
    hands.press("main")
    assert (hands.screen.match.moves, hands.screen.saved.path) == (["take a1"], game.saved.path)


def test_a_click_on_a_saved_game_opens_it_and_its_button_offers_the_review(hands):
    path = hands.sit(load(CASES / "privet-won.json")).saved.path
    for presses, screen in ((["open 0"], "Play"), (["more 0", "review"], "Review")):
        hands.shell.go(To.MENU)
        for name in ("library", *presses):
            hands.press(name)
        assert (type(hands.screen).__name__, hands.screen.saved.path) == (screen, path)


def test_people_who_only_ever_had_the_same_seat_are_told_apart_in_the_statistics(hands):
    won = load(CASES / "privet-won.json").record
    for names in (("Ann", "Bo"), ("Cy", "Di")):
        SavedMatch.begin(replay(replace(won, players=tuple(map(Player, names)))))
    hands.press("statistics")
    hands.settle()
    assert len({mark.token for mark in hands.shell.sheet().marks if isinstance(mark, Stamp)}) == 4


@pytest.mark.parametrize(
    ("game", "own", "other"), [("privet", "1 – 6", "+ drag"), ("species", "+ drag", "1 – 6")]
)
def test_the_keys_sheet_lists_only_the_game_in_hand(hands, game, own, other):
    hands.begin(game)
    hands.key("f2")
    assert own in hands.words() and other not in hands.words()


def test_the_library_deletes_only_after_asking(hands):
    path = hands.begin("species").saved.path
    hands.shell.go(To.MENU)
    for name in ("library", "more 0", "delete", "cancel"):
        hands.press(name)
    assert path.exists()
    for name in ("more 0", "delete", "main"):
        hands.press(name)
    assert not path.exists() and "more 0" not in hands.controls


def test_a_dropped_record_opens_and_a_bad_one_is_reported(hands, tmp_path):
    (tmp_path / "new.json").write_text(json.dumps({"format": 2}))
    hands.inputs.drop(tmp_path / "new.json")
    assert "newer" in hands.shell.notice
    hands.inputs.drop(CASES / "privet-choice-of-rows.json")
    assert hands.screen.match.cursor == 26


def test_a_copied_code_gives_the_same_deal(hands):
    game = hands.begin("privet", rules={"wild_digit": 0}, seed=77)
    for name in ("menu", "code", "leave", "code"):
        hands.press(name)
    for key in ("ctrl+v", "enter", "enter"):
        hands.key(key)
    assert hands.screen is not game and hands.screen.match.state == game.match.state


def test_the_statistics_count_a_finished_game(hands):
    hands.sit(load(CASES / "privet-won.json"))
    for name in ("leave", "statistics"):
        hands.press(name)
    hands.settle()
    assert "P2 1 1" in hands.words()


def test_settings_are_changed_by_arrow_keys_and_kept(hands):
    hands.tab_to("settings")
    for key in ("enter", "down", "right", "enter"):
        hands.key(key)
    assert load_settings()[0].size == 125 and hands.shell.scale == 1.25


def test_a_field_is_edited_like_any_other(hands):
    for name in ("main", "seat 0"):
        hands.press(name)
    hands.type("Ana\x1b Lu")
    for key in ("left", "left", "backspace", "home", "delete"):
        hands.key(key)
    hands.type("Ø")
    for _ in range(2):
        hands.key("enter")
    assert hands.screen.match.names[0] == "Øna Lu"


@pytest.mark.parametrize("game", ["privet", "species"])
@pytest.mark.parametrize("make", [by_mouse, by_keys])
def test_a_lesson_can_be_finished(hands, game, make):
    hands.press(f"learn {game}")
    lesson = hands.screen
    while hands.screen is lesson:
        make(hands, lesson.teacher.wanted) if lesson.teacher.wanted else hands.key("enter")
        hands.settle()
    assert lesson.match.state.scores[0] == (3 if game == "privet" else 1)
    assert hands.screen.teacher.number == 0 if game == "species" else hands.screen.game.name == game
    assert not saved_paths()


def test_a_lesson_holds_the_learner_to_its_move(hands):
    hands.press("learn species")
    by_mouse(hands, "place 2,0")
    assert "follow the lesson" in hands.shell.notice and hands.screen.match.moves == ["card 1"]


def test_the_board_beside_the_set_up_follows_the_choice(hands):
    def radius():
        _, scene = hands.screen.scenery(hands.shell.sheet())
        return next(size for size in (4, 5) if scene.models[0].parts is island(hexagon(size), 0))

    hands.press("new species")
    assert radius() == 5
    hands.press("length short")
    assert radius() == 4


def test_a_form_that_grows_stays_under_the_pointer(hands):
    hands.shell.resize((1366, 1000), 1)
    hands.press("new species")
    hands.press("more")
    switch, start = hands.controls["blight"].rect, hands.controls["main"].rect
    hands.press("blight")
    assert hands.controls["blight"].rect == switch
    assert hands.controls["main"].rect.y > start.y


def test_the_keyboard_stays_on_a_seat_that_was_just_added(hands):
    hands.press("main")
    for seat in (1, 3):
        hands.tab_to("add")
        hands.key("enter")
        hands.key("escape")
        assert hands.screen.attention.focus == f"seat {seat}"
