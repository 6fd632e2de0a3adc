"""Card and map files, ours and a player's own."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from privet.core.errors import Malformed, PrivetError
from privet.core.files import decode, shipped
from privet.hexes.cards import load_card, parse_card, read_card
from privet.hexes.example import example
from privet.hexes.grid import beside
from privet.hexes.maps import load_map, map_files, parse_map, read_shape
from tests.core.fuzzing import damaged_bytes, damaged_value
from tests.core.playing import table

THORN = (shipped("assets") / "cards" / "thorn.toml").read_text(encoding="utf-8")
POND = """# A pond.
  o o o o
 o o o o o
o o . . o o
 o o o o o
  o o o o
"""


def save(home, name, content):
    path = home / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("number = 4", "number = ", r"not TOML.*line 2"),
        ("number = 4", "number = 7", "number must be a whole number from 1 to 6"),
        ("number = 4", "number = 1", "needs the step add_card"),
        ("number = 4", "number = 2", "needs a step that makes blocks"),
        ('"Thorn"', '" "', "name must not be empty"),
        ("near = 3", "nearby = 3", 'may: place has no "nearby"'),
        ("near = 3", "distance = 5", "may: a die can land at most 4 hexes away"),
        ("near = 3", "near = 3, touching_block = true", "may: place takes near or touching_block"),
        (", becomes = 2", "", "must, step 2: replace needs becomes"),
        ("rivals = true", "rivals = 1", "must, step 1: rivals must be true or false"),
        ("{ replace = 3, becomes = 2 }", "{ thin = 3 }", "thin can only be the last step"),
    ],
)
def test_a_mistake_in_a_card_is_reported_with_its_place(privet_home, old, new, message):
    save(privet_home, "cards/mine.toml", THORN.replace(old, new))
    with pytest.raises(Malformed, match=rf"mine\.toml: .*{message}"):
        load_card("mine")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (POND.replace(". .", ". x"), "line 4, column 7: .*neither land"),
        (POND.replace("\no o .", "\n o o ."), "line 4, column 2: .*one column off"),
        ("o o o", "at least 19 hexes"),
        ("o " * 22, "larger than a hexagon of radius 10"),
    ],
)
def test_a_mistake_in_a_map_is_reported_with_its_place(privet_home, text, message):
    save(privet_home, "maps/mine.txt", text)
    with pytest.raises(Malformed, match=rf"mine\.txt: .*{message}"):
        load_map("mine")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_players_files_are_found_however_they_were_saved(privet_home, encoding):
    save(privet_home, "maps/Mill-Pond.TXT", POND.replace("\n", " \r\n").encode(encoding))
    save(
        privet_home,
        "cards/mine.toml",
        THORN.replace("Thorn", "Épine").replace("= ", "=\xa0").encode(encoding),
    )
    rules = table("species", 1, "map=mill-pond", "cards=MINE").state.rules
    assert (rules.map.name, rules.land.bit_count(), rules.card(4).name) == ("Mill pond", 22, "Épine")


def test_a_bad_file_spoils_only_the_games_that_ask_for_it(privet_home):
    drawn = table("species", 1, "cards=chance").state.rules.cards
    for name in ("cards/broken.toml", "maps/broken.txt"):
        save(privet_home, name, "?")
    assert table("species", 1, "cards=chance", "map=lake").state.rules.cards == drawn
    save(privet_home, "cards/seed.toml", "?")
    assert table("species", 1, "cards=ivy").state.rules.card(1).name == "Seed"
    with pytest.raises(Malformed, match=r"broken\.toml"):
        table("species", 1, "cards=broken")


def test_each_of_our_maps_is_one_piece_of_land_with_room_for_four():
    assert len(map_files()) >= 3
    for name in map_files():
        land = read_shape(load_map(name)).land
        reached = land & -land
        for _ in range(40):
            reached |= beside(reached) & land
        assert reached == land and land.bit_count() >= 150


@given(damaged_bytes(THORN.encode()))
def test_a_damaged_card_file_is_read_or_refused(data):
    with suppress(PrivetError):
        example(read_card(parse_card(decode(data))))


@given(damaged_value(parse_card(THORN)))
def test_a_damaged_card_in_a_record_is_read_or_refused(value):
    with suppress(PrivetError):
        example(read_card(value))


@given(damaged_bytes(POND.encode()) | st.text("o. \n\t#", max_size=300).map(str.encode))
def test_a_map_that_is_accepted_survives_the_record(data):
    try:
        stored = parse_map(decode(data), "Mine")
    except PrivetError:
        return
    assert read_shape(stored).land.bit_count() == "".join(stored["rows"]).lower().count("o")


@given(damaged_value(parse_map(POND, "Pond")))
def test_a_damaged_map_in_a_record_is_read_or_refused(value):
    with suppress(PrivetError):
        read_shape(value)
