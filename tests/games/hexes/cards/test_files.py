"""Card and map files, ours and a player's own."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from privet.core.errors import Malformed, PrivetError
from privet.core.files import asset_dir, decode
from privet.games.hexes.cards.card import card_files, load_card, parse_card, read_card
from privet.games.hexes.cards.examples import example
from privet.games.hexes.maps.shaped import (
    drawing_of,
    load_map,
    map_files,
    parse_map,
    read_drawing,
    read_shape,
)
from privet.games.hexes.rules.grid import hexagon, neighbours
from privet.games.hexes.rules.termination import score_warning
from tests.core.fuzzing import damaged_bytes, damaged_value
from tests.core.playing import table
from tests.folders import FAULTS

THORN = (asset_dir("assets") / "cards" / "thorn.toml").read_text(encoding="utf-8")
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
        ("number = 4", "number = ", r'line 2: "number =" is not understood'),
        ("number = 4", "number = 7", "line 2: number must be a whole number from 1 to 6"),
        ("number = 4", "number = 1", "needs the step add_card"),
        ("number = 4", "number = 2", "needs a step that makes blocks"),
        ('"Thorn"', '" "', "name must not be empty"),
        ("near = 3", "nearby = 3", 'may: place has no "nearby"'),
        ("near = 3", "distance = 5", "may: a die can land at most 4 hexes away"),
        ("near = 3", "near = 3, touching_block = true", "may: place takes near or touching_block"),
        (", becomes = 2", "", "line 7: must, step 2: replace needs becomes"),
        ("becomes = 2", 'becomes = "rock"', 'line 7: .*unless it is "block", must be a whole number'),
        ("number = 4", "a" + ".a" * 7000 + " = 4", "line 2: is nested deeper"),
        ("number = 4", "a" + ".a" * 20_000 + " = 4", "larger than the limit of 16,000 bytes"),
        ("rivals = true", "rivals = 1", "must, step 1: rivals must be true or false"),
        ("{ replace = 3, becomes = 2 }", "{ thin = 3 }", "thin can only be the last step"),
    ],
    ids=lambda value: value[:30],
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
        ("\n".join(row.strip() for row in POND.split("\n")), "line 3: .*spaces or empty cells"),
        ("o,o,o,o,o\n" * 5, "line 1: these cells make squares"),
        (
            (FAULTS / "map-note-on-first-row.txt").read_text("utf-8"),
            "line 1, column 14: .*put # before a note",
        ),
        (POND + "   o  south tip", "line 7, column 7: .*put # before a note"),
        (POND.replace("# A pond.", "north: o o o"), "line 1, column 1: .*put # before a note"),
        ((FAULTS / "map-tab-for-4-spaces.txt").read_text("utf-8"), "line 1: tabs are mixed with spaces"),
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
            reached |= neighbours(reached) & land
        assert reached == land and land.bit_count() >= 150


@given(damaged_bytes(THORN.encode()))
def test_a_damaged_card_file_is_read_or_refused(data):
    try:
        card = read_card(parse_card(decode(data)))
    except PrivetError:
        return
    example(card)


@given(damaged_value(parse_card(THORN)))
def test_a_damaged_card_in_a_record_is_read_or_refused(value):
    try:
        card = read_card(value)
    except PrivetError:
        return
    example(card)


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


DRAWING = POND.partition("\n")[2]


@pytest.mark.parametrize(
    "text",
    [
        POND.replace("\n", "\n\n"),
        POND.replace("\no o .", "\n\no o ."),
        f"Look at my map!\n```text\n{DRAWING}```\nDo you like it?",
        f"Map 2, 3 players\no = land, . = water\n{DRAWING}O, look at this . . .",
        "".join(f"\t{row}\n" for row in DRAWING.splitlines()),
        "".join(f"> {row}\n" for row in DRAWING.splitlines()),
        "\u200b" + DRAWING.replace(" ", "\xa0").replace("o", "0", 3).replace("\n", "\u2028"),
        *("\n".join(mark.join(row).replace(" ", "") for row in DRAWING.splitlines()) for mark in ",;\t"),
    ],
)
def test_a_pasted_map_reads_like_a_clean_one(text):
    assert read_shape(parse_map(text, "Pond")) == read_shape(parse_map(POND, "Pond"))


def test_blank_rows_are_water():
    text = (FAULTS / "map-two-islands.txt").read_text(encoding="utf-8")
    islands = read_drawing(["o o o o o", " o o o o o", ".", " .", "o o o o o", " o o o o o"]).land
    for each in (text, text.replace("\n", "\n\n")):
        assert read_shape(parse_map(each, "Isles")).land == islands
    assert read_shape(parse_map("\n".join(drawing_of(islands)), "Isles")).land == islands


@pytest.mark.parametrize(
    "text",
    [
        (FAULTS / "card-curly-quotes.toml").read_text(encoding="utf-8"),
        THORN.replace('"Thorn"', "‘Thorn’"),
        THORN.replace("number", "Number").replace("true", "TRUE").replace('"', ""),
        f"Here is my card:\n```toml\n{THORN}```",
        "".join('"' + line.replace('"', '""') + '",,\n' for line in THORN.splitlines()),
    ],
)
def test_a_pasted_card_reads_like_a_clean_one(text):
    assert parse_card(text) == parse_card(THORN)


@pytest.mark.parametrize(
    ("file", "name"), [("card-must-go-bye", "Prickle"), ("card-unquoted-apostrophe", "Ann's")]
)
def test_a_card_from_a_message_is_read(file, name):
    assert load_card(str(FAULTS / f"{file}.toml")) == parse_card(THORN) | {"name": name}


def test_a_capital_block_is_a_block():
    assert load_card(str(FAULTS / "card-capital-block.toml"))["must"] == [{"replace": 1, "becomes": "block"}]


def test_a_radius_beside_a_map_is_refused():
    with pytest.raises(Malformed, match="rule radius means nothing beside rule map"):
        table("species", 1, "radius=4", "map=lake")


@pytest.mark.parametrize(
    ("comment", "name"),
    [("Ann's Big Isle!", "Ann's Big Isle!"), ("A pond.", "Ann s big isle"), ("", "Ann s big isle")],
)
def test_a_map_is_named_as_in_its_first_comment_if_that_is_the_files_name(tmp_path, comment, name):
    (path := tmp_path / "ann-s-big-isle.txt").write_text("\n".join([f"# {comment}", *drawing_of(hexagon(2))]))
    assert load_map(str(path))["name"] == name


def test_no_card_of_ours_is_said_to_be_unable_to_score():
    assert not any(score_warning((read_card(load_card(name)),), 1) for name in card_files())


@pytest.mark.parametrize(
    "change",
    [
        {"may": {"place": 5, "near": 4}},
        {"may": {"place": 6, "near": 6}},
        {"must": [{"remove": 6}]},
        {"must": [{"replace": 6, "becomes": "block"}]},
    ],
)
def test_a_last_card_that_leaves_no_six_cannot_score(change):
    assert "nobody can score" in score_warning((read_card(load_card("bloom") | change),))
