"""Each record in cases/ replays to the position beside it."""

import json

import pytest

from privet.games import load
from tests.folders import CASES

EXPECTED = sorted(CASES.glob("*.expected.json"))


def test_the_cases_are_there():
    assert len(EXPECTED) == 27


@pytest.mark.parametrize("path", EXPECTED, ids=lambda path: path.name.partition(".")[0])
def test_case(path):
    expected = json.loads(path.read_text(encoding="utf-8"))
    match = load(path.with_name(path.name.replace(".expected", "")))
    summary = match.game.summary(match.state)
    assert sorted(summary["legal"]) == sorted(expected.pop("legal"))
    assert {key: summary[key] for key in expected} == expected
