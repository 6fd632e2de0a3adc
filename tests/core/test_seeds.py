"""Seeds, codes and dailies give the games that they gave in the release that made each fixture."""

import hashlib
import json
from datetime import date

import pytest

from privet.core.options import parse_rules
from privet.core.rng import Rng
from privet.games import GAMES, deal, seated
from privet.games.cubes.ai.sampling import sample_cubes
from privet.games.cubes.rules.pieces import Face
from privet.games.hexes.maps.islands import draw_island
from privet.storage.codes import code_of, match_from_code
from privet.storage.daily import daily
from tests.folders import FIXTURES

MADE = json.loads((FIXTURES / "seeds.json").read_text(encoding="utf-8"))
SEASONS = json.loads((FIXTURES / "seeds-seasons.json").read_text(encoding="utf-8"))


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


def test_keys_are_plain_data_whose_text_decides_the_numbers():
    assert Rng(7, "deal", (None, 1)).fraction() == Rng.from_text("(7, 'deal', (None, 1))").fraction()
    with pytest.raises(TypeError, match="Face"):
        Rng((None, Face(0, 1)))


def test_the_computers_guess_the_hidden_faces_that_they_guessed_in_version_1_1():
    guesses = sample_cubes((Face(0, 3), None, Face(4, 9), None, None, None))
    assert hashlib.sha256(guesses.tobytes()).hexdigest()[:16] == "c6bb07a4da8c0234"


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_seed_draws_the_same_island(players):
    islands = [made for made in SEASONS["islands"] if made["players"] == players]
    drawn = [json.dumps(draw_island(made["seed"], made["seasons"], players)) for made in islands]
    assert len(islands) == 12
    assert [hashlib.sha256(each.encode()).hexdigest()[:16] for each in drawn] == [
        made["sha256"] for made in islands
    ]


def test_a_daily_game_of_seasons():
    match = daily("species", date.fromisoformat(SEASONS["daily"]["day"]), GAMES["species"].daily_rules)
    assert match.state.season and fingerprint(match) == SEASONS["daily"]["plays"]
