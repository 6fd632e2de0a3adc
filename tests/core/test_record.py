"""Records, however they were saved, and however they are broken."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

from privet.cli.format_match import position
from privet.core import limits
from privet.core.errors import Illegal, Malformed, PrivetError
from privet.core.files import decode
from privet.core.options import parse_rules
from privet.core.record import Player, Record
from privet.games import GAMES, load, replay
from tests.core.fuzzing import damaged_bytes, damaged_value
from tests.core.playing import play_on, table

PRIVET = play_on(table("privet", 3, "wild_digit=7", "own_side=on", "table_rules=Hum"), 8).record
SPECIES = play_on(table("species", 2, "cards=chance", "map=lake"), 20).record
NAMED = replace(PRIVET, players=(Player("Zoë"), Player("Ἀθηνᾶ"), Player("Лев", "hard")))


def loaded(tmp_path, data):
    path = tmp_path / "game.json"
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return load(path).record


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_reads_alike_however_it_was_saved(tmp_path, encoding, line_end):
    assert loaded(tmp_path, NAMED.dumps().replace("\n", line_end).encode(encoding)) == NAMED


def test_windows_western_code_page_is_read(tmp_path):
    assert loaded(tmp_path, PRIVET.dumps().replace("South", "Zoë").encode("cp1252")).names[0] == "Zoë"


def test_keys_we_do_not_know_are_kept():
    data = PRIVET.to_json() | {"club": {"table": 4}}
    data["players"][0]["rating"] = 1500
    assert json.loads(Record.from_json(data).dumps()) == data


def test_an_agreed_end_is_a_key_and_not_a_move():
    match = table()
    match.play("end")
    data = match.record.to_json()
    assert data["agreed_end"] is True and data["moves"] == []
    assert replay(Record.from_json(data)).state.over


def test_a_name_is_stored_as_typed_and_shown_as_plain_text():
    record = replace(PRIVET, players=(Player("\x1b[2JA\nB\u202e"), Player("\ud800"), Player('"}, {')))
    assert Record.loads(record.dumps().encode().decode()) == record
    assert record.names == ("[2JA B", "Player 2", '"}, {')


@pytest.mark.parametrize(
    ("change", "kind", "message"),
    [
        ({"format": 2}, Malformed, "from a newer Privet"),
        ({"format": None}, Malformed, "not a game record"),
        ({"game": "chess"}, Malformed, "privet or species"),
        ({"rules": {"gravity": 1}}, Malformed, 'unknown rule "gravity"'),
        ({"rules": {"colours_to_win": True}}, Malformed, "rule colours_to_win: .* 1 to 6"),
        ({"moves": ["take c3"]}, Illegal, r'move 1 \("take c3"\): only 1 face shows'),
        ({"moves": [PRIVET.moves[0], "pass"]}, Malformed, "move 2 .* is not a move"),
        ({"moves": ["done"] * (limits.MOVES + 1)}, Malformed, "0 to 50000 entries"),
        ({"deal": PRIVET.deal[1:]}, Malformed, "216 entries, but has 215"),
        ({"players": [{"name": "A"}], "first": 0}, Malformed, "for 2 to 4 players"),
        ({"players": [{"name": "A", "bot": "genius"}]}, Malformed, "player 1: bot"),
        ({"seed": 10**limits.SEED_DIGITS}, Malformed, "at most 100 digits"),
        ({"game": "species", "rules": {"radius": 11}}, Malformed, "4 to 10"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_fault_has_its_own_message(tmp_path, change, kind, message):
    with pytest.raises(kind, match=f"game.json: .*{message}"):
        loaded(tmp_path, PRIVET.to_json() | change)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b'{"format": 1,\n oops', "line 2, column 2"),
        (b"\x81\x8d\x8f", "not a text file"),
        (b"[" * 100_000, "nested deeper"),
        (b"9" * 100_000, "number that is too long"),
        (b" " * (limits.FILE_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused(tmp_path, data, message):
    with pytest.raises(Malformed, match=message):
        loaded(tmp_path, data)


def test_typed_rules_pile_up_and_other_repeats_replace():
    settings = ["table_rules=a=b", "table_rules=c", "row_length=4", " row_length = 5 ", "own_side=Yes"]
    expected = {"table_rules": ["a=b", "c"], "row_length": 5, "own_side": True}
    assert parse_rules(GAMES["privet"].options, settings) == expected


def opens_whole_or_is_refused(data):
    try:
        match = replay(Record.loads(decode(data)))
    except PrivetError:
        return
    assert position(match)
    assert replay(Record.loads(match.record.dumps())).state == match.state


@settings(max_examples=300)
@given(damaged_value(PRIVET.to_json()) | damaged_value(SPECIES.to_json()))
def test_a_record_with_a_wrong_value(value):
    opens_whole_or_is_refused(json.dumps(value).encode())


@given(damaged_bytes(SPECIES.dumps().encode()) | damaged_bytes(NAMED.dumps().encode("utf-16")))
def test_a_record_with_wrong_bytes(data):
    opens_whole_or_is_refused(data)
