"""The table and its people, the price of a hint, and the calm of the play screen."""

from dataclasses import replace

import pytest

from privet.core.record import Help, Player
from privet.games import deal, load, replay, seated
from privet.gui.screens.routes import To
from privet.gui.toolkit.layout_frame import Text
from privet.storage.codes import code_of
from privet.storage.people import PEOPLE, forgotten, load_people, remember
from tests.core.playing import table
from tests.gui.screens.moving import by_mouse
from tests.gui.screens.walk import CASES, played

WON = load(CASES / "privet-won.json").record


def do(driver, *steps):
    """Each is a control to reach and press by keys alone, or after a quote, text to type."""
    for step in steps:
        if step.startswith("'"):
            driver.type(step[1:])
        else:
            driver.tab_to(step)
            driver.key("space")


def test_a_person_is_remembered_from_one_game_to_the_other(driver):
    do(driver, "main", "seat 1", "'Ann", "colour berry", "emblem fish", "help search", "main", "main")
    ann = Player("Ann", colour="berry", emblem="fish", help="search")
    assert load(driver.screen.saved.path).setup.players[1] == ann and load_people() == ([ann], None)
    assert [driver.screen.controller.help_for(seat) for seat in (0, 1)] == [Help.DANGER, Help.SEARCH]
    assert not driver.screen.match.setup.assisted
    driver.shell.go(To.MENU)
    do(driver, "new species", "seat 0", "person 0", "main", "add", "'Ben", "main", "main")
    assert driver.screen.match.setup.players[0] == ann
    assert [each.name for each in load_people()[0]] == ["Ann", "Ben"]


def test_a_mistyped_name_is_forgotten_everywhere_until_it_is_typed_again(driver):
    driver.sit(replay(replace(WON, players=(Player("Anm"), Player("Ben")))))
    driver.shell.go(To.MENU)
    do(driver, "new species", "seat 0", "'Anm", "main", "main")
    driver.shell.go(To.MENU)
    do(driver, "new privet", "seat 0", "person 0", "forget", "main")
    assert "Anm" not in driver.words() and "Ben" in driver.words() and load_people() == ([], None)
    driver.shell.go(To.MENU)
    do(driver, "new species", "seat 0")
    assert driver.screen.choice.name == "" and "Anm" not in driver.words()
    do(driver, "'anm", "main", "main")
    assert [each.name for each in load_people()[0]] == ["anm"] and not forgotten()


def test_a_seat_without_a_name_asks_for_one(driver):
    do(driver, "main", "seat 0", "'Ann", "main")
    assert driver.words().count("Who sits here?") == 1
    do(driver, "seat 1", "easy", "main")
    assert "Who sits here?" not in driver.words()


def test_a_computer_stays_under_the_pointer_that_chose_it(driver):
    do(driver, "main", "seat 1")
    before = driver.controls["easy"].rect
    do(driver, "easy")
    assert driver.controls["easy"].rect == before


def test_one_name_cannot_take_two_seats(driver):
    do(driver, "main", "seat 0", "'Mary Ann", "main", "seat 1", "'maryann")
    assert "has a seat already" in driver.words() and "main" not in driver.controls
    driver.key("escape")
    do(driver, "main")
    assert driver.screen.match.names == ("Mary Ann", "North")


def test_a_game_begins_although_the_people_cannot_be_read(driver):
    PEOPLE.path.write_text("torn")
    driver.press("main")
    assert "people.json" in driver.shell.notice
    do(driver, "seat 0", "'Ann", "main", "main")
    assert driver.screen.match.names[0] == "Ann" and PEOPLE.path.read_text("utf-8") == "torn"


def test_a_head_start_goes_with_its_player_and_is_shared_by_partners(driver):
    do(
        driver,
        "main",
        "seat 0",
        "'Ann",
        "handicap next",
        "move",
        "add",
        "easy",
        "main",
        "add",
        "easy",
        "main",
    )
    assert driver.screen.seats.handicaps == [0, 0, 1, 0]
    do(driver, "teams", "main")
    setup = driver.screen.match.setup
    assert setup.names == ("South", "Snail", "Ann", "Butterfly")
    assert setup.rules == {"colours_to_win": 2, "head_starts": [1, 0, 1, 0], "teams": True}


def test_a_run_brings_an_offer_in_the_result_and_at_the_set_up(driver):
    for _ in range(3):
        assert "offer" not in driver.controls
        driver.sit(replay(replace(WON, players=(Player("Ann"), Player("Ben")))))
    do(driver, "offer")
    assert (driver.screen.match.names, driver.screen.match.setup.rules["head_starts"]) == (
        ("Ben", "Ann"),
        [0, 2],
    )
    driver.shell.go(To.MENU)
    do(driver, "new privet", "seat 0", "person 0", "main", "seat 1", "person 0", "main", "offer", "main")
    assert (driver.screen.match.names, driver.screen.match.setup.rules["head_starts"]) == (
        ("Ann", "Ben"),
        [2, 0],
    )


def test_a_code_asks_who_is_playing(driver):
    theirs = deal("privet", seated("privet", ["human"] * 2), {"head_starts": [3, 0]}, seed=9, first=0)
    driver.shell.host.set_clipboard_text(code_of(theirs.record))
    do(driver, "library", "code", "paste", "main")
    assert "Who is playing?" in driver.words() and "add" not in driver.controls
    do(driver, "seat 0", "'Ann", "main", "seat 1", "'Ben", "move", "main")
    assert driver.screen.match.names == ("Ben", "Ann") and driver.screen.match.state == theirs.state


def test_a_hint_or_a_peek_asks_nothing_at_a_table_and_the_record_marks_that_player_alone(driver):
    game = driver.begin("privet", ["human"] * 3, {"showing_only": True})
    for _ in range(2):
        by_mouse(driver, game.match.state.legal()[0])
        driver.settle()
    for key in "uh":
        driver.key(key)
        assert driver.screen is game
        driver.settle()
    saved = load(game.saved.path).setup
    assert (saved.assisted, saved.helped, game.match.cursor) == (True, (1,), 1)
    assert "with hints" not in driver.words()
    do(driver, "menu", "review")  # which the whole table sees
    assert all(map(load(game.saved.path).setup.was_helped, range(3)))


@pytest.mark.parametrize(("daily", "warning"), [("", "best score"), ("2027-03-01", "daily game")])
def test_a_hint_warns_once_where_a_best_score_or_a_daily_is_at_stake(driver, daily, warning):
    match = table("species", 1)
    match.mark(daily=daily)
    game = driver.sit(match)
    driver.key("h")
    assert driver.screen is not game and warning in driver.words()
    do(driver, "cancel")
    assert not match.setup.assisted
    do(driver, "hint", "main")
    driver.settle()
    do(driver, "hint")
    assert driver.screen is game and match.setup.assisted


def test_a_person_changes_their_help_during_a_game_and_it_is_remembered(driver):
    remember([ann := Player("Ann", help="search", emblem="moon")])
    game = driver.sit(deal("privet", [ann, Player("", "easy")], first=0))
    do(driver, "menu", "help 0 next", "help 0 next")
    assert "help 1 next" not in driver.controls
    do(driver, "main")
    saved = load(game.saved.path).setup
    assert game.controller.help_for(0) is Help.FITS and not saved.assisted
    assert saved.players[0].help == "fits" and load_people()[0] == [replace(ann, help="fits")]


def test_the_short_game_is_one_short_row_and_takes_two_people_ten_minutes(driver):
    do(driver, "main", "seat 1", "guest", "main", "preset short")
    assert "1 short row  ·  about 10 minutes" in driver.words()
    do(driver, "preset 2")
    assert driver.screen.form.rules == {}
    do(driver, "preset short", "main")
    assert driver.screen.match.setup.rules == {"colours_to_win": 1, "row_length": 6}
    driver.settle()
    driver.key("f1")
    assert "A row is complete with 6 cubes." in driver.words()


def test_enter_takes_the_hinted_cube_although_the_ring_was_left_on_a_button(driver):
    game = driver.begin("privet")
    driver.tab_to("menu")
    for key in ("h", "enter", "enter"):
        driver.key(key)
        driver.settle()
    assert driver.screen is game and game.match.cursor == 1


def test_choosing_a_new_rule_keeps_the_one_that_was_typed(driver):
    driver.sit(replay(WON))
    do(driver, "new rule", "typed", "'Hum", "count_down", "main")
    rules = driver.screen.match.setup.rules
    assert (rules["table_rules"], rules["count_down"]) == (["Hum"], True)


def test_the_result_names_the_winner_and_what_everybody_did_well(driver):
    game = driver.sit(replay(replace(WON, assisted=True)))
    said = game.display.compliments()
    assert len(set(said)) == 2 and all(each and each in driver.words() for each in said)
    assert "P2 wins" in driver.words() and "with hints" not in driver.words()
    assert list(driver.controls) == ["menu", "review", "new rule", "main"]


@pytest.mark.parametrize("window", [(1024, 640), (1366, 768), (1920, 1080)])
def test_larger_text_is_never_smaller_and_a_notice_covers_no_name_or_tool(driver, window):
    game, sizes = driver.sit(played("privet", 4, 30)), []
    driver.shell.resize(window, 1)
    for size in range(100, 201, 25):
        driver.shell.change_settings(size=size)
        driver.shell.say("That cube has only two faces showing, and it needs three to be taken.")
        words = [mark for mark in driver.shell.ui().marks if isinstance(mark, Text)]
        sizes.append(max(mark.size for mark in words if mark.text == "Menu"))
        notice = driver.shell.frame().layers[-1][0].rect
        names = [
            mark.rect.within(notice)
            for mark in words
            if any(name[:3] in mark.text for name in game.match.names)
        ]
        assert names and not any(place.w and place.h for place in names)
        assert not any(
            min(driver.controls[id].rect.within(notice)[2:]) > 0 for id in ("undo", "hint", "menu")
        )
    assert sizes == sorted(sizes) and sizes[0] < sizes[-1]


@pytest.mark.parametrize("players", [2, 4])
def test_a_notice_stands_above_the_buttons_of_a_dialog(driver, players):
    driver.shell.resize((1024, 640), 1)
    driver.sit(played("privet", players, 30))
    driver.press("menu")
    driver.press("code")
    notice = driver.shell.frame().layers[-1][0].rect
    assert driver.shell.notice
    assert not any(min(driver.controls[id].rect.within(notice)[2:]) > 0 for id in ("leave", "main"))


def test_level_scores_are_listed_in_the_order_of_the_tie_break(driver):
    game = driver.sit(load(CASES / "privet-tie-broken-by-cubes.json"))
    assert (game.match.state.scores, game.display.ranking()) == ((14, 13, 14, 14), [0, 3, 2, 1])


def test_the_rules_in_force_show_their_numbers_in_a_small_window(driver):
    driver.shell.resize((1024, 640), 1)
    driver.begin("privet", rules={"wild_digit": 0, "count_down": True})
    for rule in ("Countdown", "Wild faces: 0"):
        assert rule in driver.words()
