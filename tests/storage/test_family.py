"""Remembered people, their records, and head starts after a one-sided run."""

import json
import os
import shutil
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.core.files import home
from privet.core.people import assign_colours, assign_names, person_key
from privet.core.record import COLOURS, EMBLEMS, LEVELS, Help, Player
from privet.core.settings import Settings
from privet.games import deal, load, replay
from privet.storage import results
from privet.storage.people import PEOPLE, load_people, remember
from privet.storage.results import read_results
from privet.storage.series import handicap_offer, next_game, wins_together
from privet.storage.stats import HeadToHead, PlayerLine, statistics
from privet.storage.stored_file import games_folder
from tests.core.playing import play_on
from tests.folders import CASES, FIXTURES, ROOT
from tests.storage.disks import failing

WON = load(CASES / "privet-won.json").record  # by the second seat
CLOCK = count(1_700_000_000)


def save(record):
    games_folder().mkdir(parents=True, exist_ok=True)
    (path := games_folder() / f"{(now := next(CLOCK))}.json").write_text(record.dumps(), encoding="utf-8")
    os.utime(path, (now, now))
    return path


def beats(winner, loser, **marks):
    return save(replace(WON, players=(Player(loser), Player(winner)), **marks))


def figures():
    return statistics(read_results(-1).results)


def table(*names, **rules):
    return deal("privet", [Player(name) for name in names], rules, seed=1)


chosen_looks = st.builds(
    Player,
    st.sampled_from(["", "", "Ann", " a NN", "North", "Fox", "Fox 2"]),
    st.sampled_from([None, None, *LEVELS]),
    colour=st.sampled_from([None, *COLOURS]),
    emblem=st.sampled_from([None, *EMBLEMS]),
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(chosen_looks, min_size=1, max_size=4))
def test_no_two_seats_share_a_name_a_colour_or_an_emblem(wished):
    players = assign_names(wished, ["South", "West", "North", "East"])
    for told in (lambda each: person_key(each.name), lambda each: each.colour, lambda each: each.emblem):
        assert len(set(filter(None, map(told, players)))) == len(wished)
    assert players[0].colour == wished[0].colour or not wished[0].colour


def test_a_record_carries_looks_help_and_who_was_helped():
    path = FIXTURES / "species-family.json"
    record = load(path).record
    looks = [(each.colour, each.emblem) for each in assign_colours(record.players)]
    assert looks == [("berry", "flower"), ("sky", "drop"), ("ivory", "fox")]
    assert [record.was_helped(seat) for seat in range(3)] == [False, True, False]
    assert [Settings().help_for(each) for each in record.players[:2]] == [Help.SEARCH, Help.DANGER]
    assert Settings(mark_fits=False).help_for(record.players[1]) < Help.FITS
    assert record.to_json() == json.loads(path.read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_people_are_remembered_with_the_latest_first_and_lose_no_key(encoding):
    text = (FIXTURES / "people.json").read_text(encoding="utf-8")
    PEOPLE.path.write_text(text, encoding=encoding, newline="\r\n")
    assert remember([Player("ÅSA", colour="honey")]) is None
    zoe = Player("Zoë", colour="berry", emblem="flower", help="search")
    assert load_people() == ([Player("ÅSA", None, {"nickname": "Å"}, "honey"), zoe], None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"people": [', "not JSON"), ('{"format": 2}', "newer"), ('{"people": [{"name": 7}]}', "person 1")],
)
def test_a_damaged_file_of_people_is_reported_and_left_alone(text, cause):
    PEOPLE.path.write_text(text)
    people, trouble = load_people()
    assert not people and cause in trouble and "people.json" in trouble
    assert cause in remember([Player("Ann")]) and PEOPLE.path.read_text("utf-8") == text


def test_a_full_disk_leaves_the_people_as_they_were(monkeypatch):
    remember([Player("Ann")])
    monkeypatch.setattr("os.fsync", failing())
    assert "No space left" in remember([Player("Ben")])
    assert load_people() == ([Player("Ann")], None)


def test_records_join_spellings_and_count_help_and_head_starts_apart():
    beats("Mary Ann", "Ben"), beats("maryann", "BEN"), beats("Ben", "Mary  Ann")
    beats("Ben", "Mary Ann", assisted=True, helped=(0,))
    beats("Ben", "Mary Ann", assisted=True)
    uneven = play_on(table("Mary Ann", "Ben", head_starts=[0, 9]))
    assert uneven.state.winners == (1,)
    save(uneven.record)
    assert figures().players == [
        PlayerLine(
            "ben", "privet", played=4, won=2, assisted=1, stopped=0, uneven=1, won_uneven=1, won_assisted=1
        ),
        PlayerLine("maryann", "privet", played=3, won=2, assisted=2, stopped=0, uneven=1, won_uneven=0),
    ]
    pair = "ben", "maryann"
    assert figures().duels == [
        HeadToHead("privet", False, pair, (2, 2)),
        HeadToHead("privet", True, pair, (1, 0)),
    ]
    assert wins_together(table("Ben", "Mary Ann"), read_results(0).results) == [2, 2]


def test_partners_are_not_each_others_rivals():
    save(play_on(table(*"ABCD", teams=True, row_length=3)).record)
    assert {"".join(duel.pair) for duel in figures().duels} == {"ab", "ad", "bc", "cd"}


def test_a_folder_of_the_first_release_gives_the_statistics_that_it_gave_then():
    then = json.loads((FIXTURES / "statistics.json").read_bytes())
    games_folder().mkdir(parents=True)
    for name in then["files"]:
        shutil.copy(ROOT / "tests" / name, games_folder() / name.replace("/", "-"))
    for _ in ("replayed", "cached"):
        now = figures()
        names = {who: f"Computer ({seat.bot})" if seat.bot else seat.name for who, seat in now.people.items()}
        assert sorted([names[line.who], *line[1:6]] for line in now.players) == sorted(then["players"])
        assert [[best.category, best.score, names[best.who]] for best in now.bests] == then["bests"]


def test_only_new_and_changed_games_are_replayed_and_the_cache_may_be_lost(monkeypatch):
    replayed = []
    monkeypatch.setattr(results, "load", lambda path: replayed.append(path) or load(path))
    changed, gone, _ = (beats("Ann", "Ben") for _ in range(3))
    assert read_results(2).done == 2 / 3 and read_results(2).done == 1 and len(replayed) == 3
    changed.write_text(replace(WON, players=(Player("Ann"), Player("Ben"))).dumps())
    gone.unlink()
    right = figures()
    assert right.duels[0].wins == (1, 1) and replayed[3:] == [changed]
    cache = home() / "results.cache"
    for damage in (lambda text: text.replace("Ann", "Eve"), lambda text: text[:99], lambda text: "[1]"):
        cache.write_text(damage(cache.read_text("utf-8")))
        assert figures() == right
    cache.unlink()
    assert figures() == right


def offer(match):
    return handicap_offer(match, read_results(-1).results)


def test_three_wins_in_a_row_bring_the_offer_of_a_head_start():
    beats("Ann", "Ben"), beats("ann", "Ben", assisted=True), beats("Cy", "Ann")
    assert offer(table("Ann", "Ben")) is None
    beats("Ann", "Ben")
    assert offer(table("Ann", "Ben")) == (
        "head_starts",
        [0, 2],
        "Ann has won 3 games in a row. Give Ben a head start of 2 in each row?",
    )
    assert offer(table("Ben", "Ann")).values == [2, 0]
    assert offer(table("Ann", "Ben", head_starts=[0, 2])) is None and offer(table("Ann", "Cy")) is None
    beats("Ben", "Ann")
    assert offer(table("Ann", "Ben")) is None


def test_a_head_start_that_always_wins_is_offered_back():
    match = table("Ann", "Ben", head_starts=[0, 2], row_length=3)
    won = play_on(replay(match.record))
    assert won.state.winners == (1,)
    for _ in range(3):
        save(won.record)
    assert offer(match) == (
        "head_starts",
        [0, 0],
        "Ben has won 3 games in a row. Play without the head start?",
    )
    assert "head_starts" not in next_game(won, {"head_starts": [0, 0]}).setup.rules


def test_a_person_takes_their_name_look_and_head_start_to_the_next_seat():
    following = next_game(play_on(table("Ann", "West", "North", head_starts=[2, 0, 0], row_length=3)), {})
    assert following.names == ("South", "Ann", "North")
    assert following.setup.players[1].emblem == "leaf" and following.setup.rules["head_starts"] == [0, 2, 0]
