"""Codes for friends, and the daily challenge."""

import json
import textwrap
import zlib
from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from privet.core import limits
from privet.core.errors import Malformed, PrivetError
from privet.games import deal, seated
from privet.storage import codes
from privet.storage.codes import code_of, match_from_code
from privet.storage.daily import daily
from tests.core.fuzzing import damaged_value
from tests.core.playing import table

RECORD = table("privet", 3, "turning_stack=on", seed=987_654_321).record
CODE = code_of(RECORD)


def sealed(body):
    return codes._spell(body + codes._checksum(body))


def carrying(data, head=0b10000):
    return sealed(bytes([head, 1, 7]) + zlib.compress(data, wbits=-15))


def test_codes_are_short():
    assert len(code_of(table(seed=987_654_321).record)) <= 17
    assert len(CODE) <= 30
    assert len(code_of(table("species", 4, "map=lake", "cards=chance").record)) <= 110


@pytest.mark.parametrize("seed", [0, -1, 127, 128, -129, 10**100 - 1])
def test_any_seed_and_starter(seed):
    record = deal("species", seated("species", ["human"] * 4), seed=seed, first=3).record
    assert match_from_code(code_of(record)).record == record


def test_a_code_survives_being_passed_on():
    for passed in (CODE.lower(), f'\ufeff "{CODE}".\r\n', CODE.replace("-", " \n"), CODE.replace("0", "o")):
        assert match_from_code(passed).record == RECORD


@pytest.mark.parametrize("record", [RECORD, table(seed=5).record, replace(RECORD, deal=RECORD.deal[::-1])])
@pytest.mark.parametrize(
    "message", ["Try this one: {}", "{} is yours", "[12:05] Ann: Hello there {} (worth a try!)", "これ{}です"]
)
def test_a_code_is_found_anywhere_in_a_message(record, message):
    wrapped = "\n> ".join(textwrap.wrap(code_of(record), 13, break_on_hyphens=False))
    for code in (code_of(record), wrapped.lower()):
        assert match_from_code(message.format(code)).record == record


def test_every_slip_of_one_letter_is_caught():
    letters = CODE.replace("-", "")
    for at, right in enumerate(letters):
        for wrong in {"", right * 2, "U", "é", *codes._LETTERS} - {right}:
            with pytest.raises(Malformed, match="wrong or missing letter"):
                match_from_code(letters[:at] + wrong + letters[at + 1 :])


def test_a_code_carries_what_the_friend_does_not_have(privet_home):
    own = privet_home / "maps" / "pond.txt"
    own.parent.mkdir()
    own.write_text("o o o o o o o\n o o o . o o o\no o o o o o o\n")
    own_set = {"cube_set": {"name": "Mine", "cubes": list(RECORD.deal)}}
    records = [
        table("species", 1, "map=pond", "table_rules=Лев hums").record,
        deal("privet", RECORD.players, own_set).record,
        replace(RECORD, deal=RECORD.deal[::-1]),
    ]
    sent = [code_of(record) for record in records]
    own.unlink()
    assert [match_from_code(code).record for code in sent] == records


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", "code is not complete"),
        ("A" * (limits.CODE_LETTERS + 1), "limited to"),
        (carrying(b" " * (limits.FILE_BYTES + 1)), "unpacks to more"),
        (carrying(b"[" * 1000), "nested deeper"),
        (carrying(b'[{"cards": ["zzzz"]}]'), "another version"),
        (carrying(b'[{"gravity": 1}]'), "unknown rule"),
        (carrying(b"[{}]", head=0b100000), "newer Privet"),
        (carrying(b"[{}]", head=0b10011), "first must be"),
    ],
    ids=lambda text: text[:16],
)
def test_a_code_that_cannot_be_used_says_why(code, message):
    with pytest.raises(Malformed, match=message):
        match_from_code(code)


@given(
    st.text()
    | st.binary(max_size=12).map(sealed)
    | damaged_value([table("species", 1, "map=lake", "cards=chance").record.rules]).map(
        lambda value: carrying(json.dumps(value).encode())
    )
)
def test_any_text_is_a_game_or_is_refused(code):
    with suppress(PrivetError):
        assert match_from_code(code).state.legal()


@pytest.mark.parametrize(("game", "computers"), [("privet", [False, True]), ("species", [False])])
def test_the_daily_challenge_depends_on_the_date_alone(game, computers):
    record = daily(game, date(2031, 5, 6)).record
    assert record == daily(game, date(2031, 5, 6)).record and record.daily == "2031-05-06"
    assert record.seed != daily(game, date(2031, 5, 7)).record.seed
    assert [bool(player.bot) for player in record.players] == computers
