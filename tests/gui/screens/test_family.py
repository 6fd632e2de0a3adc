"""The table and its people, the price of a hint, and the calm of the play screen."""

from dataclasses import replace

import pytest

from privet.core.appearance import Help
from privet.core.record import Player
from privet.games import deal, load, replay, seated
from privet.gui.screens.routes import To
from privet.gui.toolkit.marks import Words
from privet.storage.codes import code_of
from privet.storage.people import forgotten, load_people, people_path
from tests.core.playing import table
from tests.gui.screens.moving import by_mouse
from tests.gui.screens.tour import CASES, played

WON = load(CASES / "privet-won.json").record


def do(hands, *steps):
    """Each is a control to reach and press by keys alone, or after a quote, text to type."""
    for step in steps:
        if step.startswith("'"):
            hands.type(step[1:])
        else:
            hands.tab_to(step)
            hands.key("space")


def test_a_person_is_remembered_from_one_game_to_the_other(hands):
    do(hands, "main", "seat 1", "'Ann", "colour berry", "emblem fish", "help search", "main", "main")
    ann = Player("Ann", colour="berry", emblem="fish", help="search")
    assert load(hands.screen.saved.path).setup.players[1] == ann and load_people() == ([ann], None)
    assert [hands.screen.controller.help_for(seat) for seat in (0, 1)] == [Help.DANGER, Help.SEARCH]
    assert not hands.screen.match.setup.assisted
    hands.shell.go(To.MENU)
    do(hands, "new species", "seat 0", "person 0", "main", "add", "'Ben", "main", "main")
    assert hands.screen.match.setup.players[0] == ann
    assert [each.name for each in load_people()[0]] == ["Ann", "Ben"]


def test_a_mistyped_name_is_forgotten_everywhere_until_it_is_typed_again(hands):
    hands.sit(replay(replace(WON, players=(Player("Anm"), Player("Ben")))))
    hands.shell.go(To.MENU)
    do(hands, "new species", "seat 0", "'Anm", "main", "main")
    hands.shell.go(To.MENU)
    do(hands, "new privet", "seat 0", "person 0", "forget", "main")
    assert "Anm" not in hands.words() and "Ben" in hands.words() and load_people() == ([], None)
    hands.shell.go(To.MENU)
    do(hands, "new species", "seat 0")
    assert hands.screen.wish.name == "" and "Anm" not in hands.words()
    do(hands, "'anm", "main", "main")
    assert [each.name for each in load_people()[0]] == ["anm"] and not forgotten()


def test_a_seat_without_a_name_asks_for_one(hands):
    do(hands, "main", "seat 0", "'Ann", "main")
    assert hands.words().count("Who sits here?") == 1
    do(hands, "seat 1", "easy", "main")
    assert "Who sits here?" not in hands.words()


def test_a_computer_stays_under_the_pointer_that_chose_it(hands):
    do(hands, "main", "seat 1")
    before = hands.controls["easy"].rect
    do(hands, "easy")
    assert hands.controls["easy"].rect == before


def test_one_name_cannot_take_two_seats(hands):
    do(hands, "main", "seat 0", "'Mary Ann", "main", "seat 1", "'maryann")
    assert "has a seat already" in hands.words() and "main" not in hands.controls
    hands.key("escape")
    do(hands, "main")
    assert hands.screen.match.names == ("Mary Ann", "North")


def test_a_game_begins_although_the_people_cannot_be_read(hands):
    people_path().write_text("torn")
    hands.press("main")
    assert "people.json" in hands.shell.notice
    do(hands, "seat 0", "'Ann", "main", "main")
    assert hands.screen.match.names[0] == "Ann" and people_path().read_text() == "torn"


def test_a_head_start_goes_with_its_player_and_is_shared_by_partners(hands):
    do(
        hands,
        "main",
        "seat 0",
        "'Ann",
        "head start next",
        "move",
        "add",
        "easy",
        "main",
        "add",
        "easy",
        "main",
    )
    assert hands.screen.seats.head_starts == [0, 0, 1, 0]
    do(hands, "teams", "main")
    setup = hands.screen.match.setup
    assert setup.names == ("South", "Snail", "Ann", "Butterfly")
    assert setup.rules == {"colours_to_win": 2, "head_starts": [1, 0, 1, 0], "teams": True}


def test_a_run_brings_an_offer_in_the_result_and_at_the_set_up(hands):
    for _ in range(3):
        assert "offer" not in hands.controls
        hands.sit(replay(replace(WON, players=(Player("Ann"), Player("Ben")))))
    do(hands, "offer")
    assert (hands.screen.match.names, hands.screen.match.setup.rules["head_starts"]) == (
        ("Ben", "Ann"),
        [0, 2],
    )
    hands.shell.go(To.MENU)
    do(hands, "new privet", "seat 0", "person 0", "main", "seat 1", "person 0", "main", "offer", "main")
    assert (hands.screen.match.names, hands.screen.match.setup.rules["head_starts"]) == (
        ("Ann", "Ben"),
        [2, 0],
    )


def test_statistics_of_one_game_with_a_head_start_lead_with_its_winner_and_show_no_noughts(hands):
    match = table("privet", 2, "colours_to_win=1", "row_length=3", "head_starts=0,2")
    while not match.state.over:
        match.play(match.state.legal()[0])
    hands.sit(match)
    hands.shell.go(To.STATISTICS)
    hands.settle()
    assert match.state.winners == (1,) and "Finished" not in hands.words()
    assert hands.words().index("1 of 1") < hands.words().index("0 of 1")


def test_a_code_asks_who_is_playing(hands):
    theirs = deal("privet", seated("privet", ["human"] * 2), {"head_starts": [3, 0]}, seed=9, first=0)
    hands.shell.host.set_clipboard_text(code_of(theirs.record))
    do(hands, "code", "paste", "main")
    assert "Who is playing?" in hands.words() and "add" not in hands.controls
    do(hands, "seat 0", "'Ann", "main", "seat 1", "'Ben", "move", "main")
    assert hands.screen.match.names == ("Ben", "Ann") and hands.screen.match.state == theirs.state


def test_a_hint_or_a_peek_warns_each_player_once_and_marks_them_alone(hands):
    game = hands.begin("privet", ["human"] * 3, {"showing_only": True})
    hands.key("h")
    assert "assisted for South" in hands.words()
    do(hands, "cancel")
    assert not game.match.setup.assisted
    by_mouse(hands, "take a1")
    hands.settle()
    by_mouse(hands, game.match.state.legal()[0])
    hands.settle()
    hands.key("u")
    assert "assisted for West" in hands.words() and game.match.cursor == 2
    hands.key("enter")
    hands.settle()
    hands.key("h")
    assert hands.screen is game
    hands.settle()
    saved = load(game.saved.path).setup
    assert (saved.assisted, saved.helped) == (True, (1,))
    do(hands, "menu", "review", "main")  # which the whole table sees
    assert all(map(load(game.saved.path).setup.was_helped, range(3)))


def test_enter_takes_the_hinted_cube_although_the_ring_was_left_on_a_button(hands):
    game = hands.begin("privet")
    hands.tab_to("menu")
    for key in ("h", "enter", "enter"):
        hands.key(key)
        hands.settle()
    assert hands.screen is game and game.match.cursor == 1


def test_choosing_a_new_rule_keeps_the_one_that_was_typed(hands):
    hands.sit(replay(WON))
    do(hands, "main", "typed", "'Hum", "count_down", "main")
    rules = hands.screen.match.setup.rules
    assert (rules["table_rules"], rules["count_down"]) == (["Hum"], True)


def test_the_result_leaves_the_board_in_sight_and_in_hand(hands):
    game = hands.sit(replay(WON))
    assert hands.screen is game and hands.controls["review"].rect.x > game.viewport.window.right


@pytest.mark.parametrize("window", [(1024, 640), (1366, 768), (1920, 1080)])
def test_larger_text_is_never_smaller_and_a_notice_covers_no_name_or_tool(hands, window):
    game, sizes = hands.sit(played("privet", 4, 30)), []
    hands.shell.resize(window, 1)
    for size in range(100, 201, 25):
        hands.shell.change_settings(size=size)
        hands.shell.say("That cube has only two faces showing, and it needs three to be taken.")
        title = game.panels.headline()[0]
        words = [mark for mark in hands.shell.sheet().marks if isinstance(mark, Words)]
        sizes.append(max(mark.size for mark in words if title.startswith(mark.text)))
        notice = hands.shell.frame().layers[-1][0].rect
        names = [
            mark.rect.within(notice)
            for mark in words
            if any(name[:3] in mark.text for name in game.match.names)
        ]
        assert names and not any(place.w and place.h for place in names)
        assert not any(min(hands.controls[id].rect.within(notice)[2:]) > 0 for id in ("undo", "hint", "menu"))
    assert sizes == sorted(sizes) and sizes[0] < sizes[-1]


@pytest.mark.parametrize("players", [2, 4])
def test_a_notice_stands_above_the_buttons_of_a_dialog(hands, players):
    hands.shell.resize((1024, 640), 1)
    hands.sit(played("privet", players, 30))
    hands.press("menu")
    hands.press("code")
    notice = hands.shell.frame().layers[-1][0].rect
    assert hands.shell.notice
    assert not any(min(hands.controls[id].rect.within(notice)[2:]) > 0 for id in ("leave", "main"))


def test_level_scores_are_listed_in_the_order_of_the_tie_break(hands):
    game = hands.sit(load(CASES / "privet-tie-broken-by-cubes.json"))
    assert (game.match.state.scores, game.panels.ranking()) == ((14, 13, 14, 14), [0, 3, 2, 1])


def test_the_rules_in_force_show_their_numbers_in_a_small_window(hands):
    hands.shell.resize((1024, 640), 1)
    hands.begin("privet", rules={"colours_to_win": 1, "wild_digit": 0, "head_starts": [2, 0]})
    for rule in ("Colours to win: 1", "Wild faces: 0", "Head starts: South +2"):
        assert rule in hands.words()
