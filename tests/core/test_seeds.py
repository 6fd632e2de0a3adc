"""Seeds, codes and dailies give the games that they gave in version 1.0, which made the fixture."""

import hashlib
import json
from datetime import date

import pytest

from privet.core.options import parse_rules
from privet.games import GAMES, deal, seated
from privet.storage.codes import code_of, match_from_code
from privet.storage.daily import daily
from tests.folders import FIXTURES

MADE = json.loads((FIXTURES / "seeds.json").read_text(encoding="utf-8"))


def fingerprint(match):
    """Of the starter, the rules, the deal and the flips that come when the last legal move is always made."""
    for _ in range(150):
        if not match.state.over:
            match.play(match.automatic() or sorted(match.state.legal())[-1])
    record = match.record
    played = json.dumps([record.first, record.rules, record.deal, record.moves], sort_keys=True)
    return hashlib.sha256(played.encode()).hexdigest()[:16]


@pytest.mark.parametrize("made", MADE["seeds"], ids=lambda made: made["code"][:23])
def test_a_seed_and_its_code(made):
    game = made["game"]
    rules = parse_rules(GAMES[game].options, made["rules"])
    match = deal(game, seated(game, ["human"] * made["players"]), rules, made["seed"])
    assert match_from_code(code_of(match.record)).record == match_from_code(made["code"]).record
    assert fingerprint(match) == fingerprint(match_from_code(made["code"])) == made["plays"]


@pytest.mark.parametrize("made", MADE["dailies"], ids=lambda made: f"{made['game']} {made['day']}")
def test_a_daily(made):
    assert fingerprint(daily(made["game"], date.fromisoformat(made["day"]))) == made["plays"]
