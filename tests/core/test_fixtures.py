"""Files and codes from format 1 must open for ever. Add fixtures freely; never change one."""

import json

import pytest

from privet.core.settings import Settings
from privet.games import GAMES, load
from privet.storage.codes import match_from_code
from privet.storage.settings import SETTINGS, load_settings
from tests.folders import FIXTURES

EXPECTED = {
    name: entry
    for path in sorted(FIXTURES.glob("expected*.json"))
    for name, entry in json.loads(path.read_bytes()).items()
}


def test_every_rule_has_a_fixture():
    records = [json.loads((FIXTURES / name).read_text(encoding="utf-8")) for name in EXPECTED]
    for game in GAMES.values():
        used = {rule for record in records if record["game"] == game.name for rule in record["rules"]}
        assert used == set(game.options)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_record_replays_to_the_same_position_and_loses_nothing(name):
    match, expected = load(FIXTURES / name), dict(EXPECTED[name]["shows"])
    summary = match.game.summary(match.state)
    assert sorted(summary["legal"]) == sorted(expected.pop("legal"))
    assert {key: summary[key] for key in expected} == expected
    assert match.record.to_json() == json.loads((FIXTURES / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "code" in EXPECTED[name]])
def test_a_code_still_gives_the_same_deal_and_flips(name):
    saved, dealt = load(FIXTURES / name), match_from_code(EXPECTED[name]["code"])
    assert dealt.state == saved.states[0]
    for move in saved.moves:
        assert not move.startswith("card") or move == dealt.automatic()
        dealt.play(move)


def test_settings():
    SETTINGS.path.write_bytes((FIXTURES / "settings.json").read_bytes())
    chosen = Settings(150, True, 0.5, 20, False, False, True, True, True, {"privet": {"names": ["Zoë"]}})
    assert load_settings() == (chosen, None)
