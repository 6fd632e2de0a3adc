"""What a player made is what is played, and none of it is overwritten or lost."""

import json

import pytest

from privet.core.files import asset_dir
from privet.games.cubes.sets.files import load_set
from privet.games.hexes.cards.card import load_card
from privet.games.hexes.maps.shaped import load_map, read_shape
from privet.gui.screens.routes import To
from privet.gui.screens.workshop.content_list import AskToReplace
from privet.gui.screens.workshop.editor import EditorScreen
from privet.storage.settings import SETTINGS
from tests.folders import FAULTS
from tests.gui.screens.test_workshop import name_it, paint, press

THORN = (asset_dir("assets") / "cards" / "thorn.toml").read_text(encoding="utf-8")
POND = "  o o o o\n o o o o o\no o . . o o\n o o o o o\n  o o o o\n"
FILES = {
    "cards/mine.toml": "# my note\n" + THORN.replace('"Thorn"', '"Mine"'),
    "maps/mine.txt": "# my note\n" + POND,
    "cubes/mine.csv": "# my note\n" + (FAULTS / "cubes-violet.csv").read_text(encoding="utf-8"),
}
LOADERS = {"cards": load_card, "maps": load_map, "cubes": load_set}


def put(home, name, text=None):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_bytes((text or FILES[name]).encode())
    return home / name


def dealt(driver, *presses):
    driver.shell.go(To.MENU)
    press(driver, "new species", *presses, "main")
    return driver.screen.match.state.rules


def workshop(driver, *presses):
    driver.shell.go(To.MENU)
    press(driver, "workshop", *presses)


def test_an_edited_map_is_dealt_in_its_new_shape(driver):
    workshop(driver, "tab maps", "new", "main")
    assert dealt(driver).land.bit_count() == 91
    workshop(driver, "tab maps", "own my-island")
    paint(driver, (200, 0), (120, -120))
    hexes = driver.screen.editor.land.bit_count()
    press(driver, "main")
    assert dealt(driver).land.bit_count() == hexes > 91


def test_a_file_edited_while_the_set_up_is_open_is_dealt_as_it_now_stands(driver, privet_home):
    path = put(privet_home, "maps/mine.txt")
    press(driver, "new species", "maps", "file mine")
    path.write_text(POND.replace(". .", "o o"))
    driver.press("main")
    assert driver.screen.match.state.rules.land.bit_count() == 24


@pytest.mark.parametrize("presses", [["use mine"], ["more mine", "delete"]])
def test_an_unticked_or_deleted_card_is_not_dealt(driver, privet_home, presses):
    put(privet_home, "cards/mine.toml")
    workshop(driver, "use mine")
    assert dealt(driver).card(4).name == "Mine"
    workshop(driver, *presses)
    assert not dealt(driver).cards


def test_a_file_that_goes_missing_stops_the_deal_once_and_is_named(driver, privet_home):
    path = put(privet_home, "cards/mine.toml")
    workshop(driver, "use mine", "main")
    path.unlink()
    driver.press("main")
    assert "mine.toml is no longer used in the game" in driver.shell.notice.lower()
    driver.press("main")
    assert not driver.screen.match.state.rules.cards


def test_the_first_page_shows_all_that_differs_from_the_printed_game(driver, privet_home):
    put(privet_home, "cards/mine.toml")
    workshop(
        driver, "use mine", "main", "length full", "add", "main", "more", "blight", "rivalry", "undo", "main"
    )
    for words in ("Cards  ·  Mine", "Blight  ·  4", "Rivalry  ·  Off", "No undo"):
        assert words in driver.words()
    press(driver, "without mine.toml", "without blight", "without rivalry", "without undo", "main")
    setup = driver.screen.match.setup
    assert setup.rules == {"radius": 6, "blocks": 50, "rivalry": 3} and not setup.no_undo


def test_the_copies_in_a_set_up_of_1_1_become_files(driver, privet_home):
    old_map = load_map(str(put(privet_home, "maps/mine.txt")))
    put(privet_home, "maps/mine.txt", POND.replace(". .", "o o"))  # edited since
    cards = [load_card("ivy"), load_card("thorn") | {"name": "Only here"}]
    setup = {"players": [{"name": "Ann"}], "rules": {"map": old_map, "cards": cards, "blocks": 10}}
    driver.shell.change_settings(setups={"species": setup})
    workshop(driver)
    stored = json.loads(SETTINGS.path.read_bytes())["setups"]["species"]
    assert stored["rules"] == {"map": "mine.txt", "cards": ["ivy.toml", "only-here.toml"], "blocks": 10}
    assert load_card("only-here") == cards[1] and stored["players"] == setup["players"]
    assert dealt(driver).land.bit_count() == 24


@pytest.mark.parametrize("junk", [7, [7], [["a"]], {"name": 7}, [{"number": 9}], "../settings.json", None])
@pytest.mark.parametrize("rule", ["map", "cards"])
def test_a_set_up_damaged_by_hand_still_deals(driver, rule, junk):
    driver.shell.change_settings(setups={"species": {"players": [{"name": ""}], "rules": {rule: junk}}})
    assert not dealt(driver).cards


@pytest.mark.parametrize("file", FILES)
def test_an_item_is_renamed_copied_and_deleted_with_undo(driver, privet_home, file):
    path, folder = put(privet_home, file), file.partition("/")[0]
    load = LOADERS[folder]
    before = load("mine")
    workshop(driver, f"tab {folder}", "use mine", "more mine")
    name_it(driver, 'Ann\'s "best", #1')
    press(driver, "main", "more ann-s-best-1", "copy")
    assert not path.exists() and load("ann-s-best-1") == before | {"name": 'Ann\'s "best", #1'}
    assert load("ann-s-best-1-2") == before | {"name": 'Ann\'s "best", #1 2'}
    renamed = path.with_stem("ann-s-best-1")
    content = renamed.read_bytes()
    press(driver, "more ann-s-best-1", "delete")
    assert b"# my note" in content and not renamed.exists() and not driver.screen.items.picked
    press(driver, "undo")
    assert renamed.read_bytes() == content and list(driver.screen.items.picked) == [renamed.name]


@pytest.mark.parametrize("file", FILES)
def test_an_item_is_shared_without_a_game_and_the_friend_keeps_it(driver, privet_home, file):
    path, folder = put(privet_home, file), file.partition("/")[0]
    workshop(driver, f"tab {folder}", "more mine", "share")
    items = driver.screen.items
    sent = items.own[path]
    path.unlink()
    driver.shell.go(To.MENU)
    press(driver, "library", "code", "paste", "main", "keep 0")
    assert "keep 0" not in driver.controls and not (privet_home / "games").exists()
    kept = LOADERS[folder]("mine")
    assert read_shape(kept) == read_shape(sent) if folder == "maps" else kept == sent


@pytest.mark.parametrize("names", [("काला", "कील"), ("🌵", "🌻"), ("Pond?", "Pond!"), ("?", "!")])
@pytest.mark.parametrize("folder", ["cards", "maps"])
def test_different_names_are_different_items(driver, folder, names):
    workshop(driver, f"tab {folder}")
    for name in names:
        press(driver, "new")
        name_it(driver, name)
        press(driver, "main")
    assert {data["name"] for data in driver.screen.items.own.values()} == set(names)


def test_keeping_both_of_a_long_name_gives_two_readable_cards(driver):
    workshop(driver)
    for _ in range(2):
        press(driver, "new")
        name_it(driver, "x" * 40)
        press(driver, "main")
    press(driver, "main")
    assert {data["name"] for data in driver.screen.items.own.values()} == {"x" * 40, "x" * 38 + " 2"}


@pytest.mark.parametrize("by_hand", ["before", "meanwhile"])
def test_a_file_written_by_hand_is_replaced_only_after_asking(driver, privet_home, by_hand):
    workshop(driver, "new", "main")
    path = privet_home / "cards" / "my-card.toml"
    text = "# my note\n" + path.read_text("utf-8")
    if by_hand == "before":
        path.write_text(text)
    press(driver, "own my-card", "number 3")
    path.write_text(text)
    press(driver, "main")
    assert isinstance(driver.screen, AskToReplace) and path.read_text("utf-8") == text
    press(driver, "replace")
    assert load_card("my-card")["number"] == 3


def test_two_windows_on_one_draft_both_keep_their_faces_and_its_name(driver, privet_home):
    workshop(driver, "tab cubes", "new")
    driver.press("name")
    driver.type("Ann's BOX")
    press(driver, "set r3", "back")
    (path,) = (privet_home / "drafts" / "cubes").iterdir()
    assert "Ann's BOX" in driver.words()
    other = EditorScreen(driver.screen.items, path)
    press(driver, f"draft {path.stem}", "set o7")
    for key in "y0":
        other.key(key)
    other.advance(0)
    drafts = sorted(each.read_text("utf-8").splitlines()[:3:2] for each in path.parent.iterdir())
    assert drafts == [["# name: Ann's BOX", f"r3,{face},?,?,?,?"] for face in ("o7", "y0")]


def test_leaving_an_editor_saves_by_default(driver):
    workshop(driver, "new", "number 3", "back", "leave")
    assert not driver.screen.items.own
    press(driver, "new", "number 3", "back")
    driver.key("enter")
    assert load_card("my-card")["number"] == 3 and "own my-card" in driver.controls


def test_a_number_starts_from_its_printed_card_and_can_be_undone(driver):
    workshop(driver, "new")
    editor = driver.screen.editor
    before = editor.data()
    press(driver, "number 5")
    assert editor.data() == load_card("bud") | {"name": "My card"}
    press(driver, "undo")
    assert editor.data() == before
    driver.key("ctrl+y")
    assert editor.data()["number"] == 5


def test_cards_that_cannot_score_are_warned_of_everywhere(driver, privet_home):
    put(privet_home, "cards/mine.toml", FILES["cards/mine.toml"].replace("number = 4", "number = 5"))
    workshop(driver)
    assert "nobody can score" not in driver.words()
    for presses in (["own mine"], ["back", "use mine"], ["main"]):
        press(driver, *presses)
        assert "nobody can score" in driver.words()


def test_the_choice_of_maps_leads_to_the_painter_and_back(driver):
    assert dealt(driver, "maps", "new", "main").map.name == "My island"


@pytest.mark.parametrize("path", ["~Documents/box.csv", "~", "x" * 900 + ".csv", "a:b/c*?.txt", ".", '""'])
def test_no_typed_path_crashes(driver, path):
    workshop(driver, "import")
    driver.type(path)
    press(driver, "main")
    assert driver.shell.notice and "path" in driver.controls


def test_a_list_scrolls_by_dragging_and_presses_nothing(driver):
    driver.shell.resize((800, 500), 1)
    workshop(driver)
    page, tile = driver.screen, driver.controls["new"].rect
    driver.drag(tile.centre, tile.moved(0, -40).centre)
    assert driver.screen is page and driver.controls["new"].rect.y == pytest.approx(tile.y - 40)
