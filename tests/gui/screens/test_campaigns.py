"""The garden tour and the voyage, played through the window."""

import json
import shutil
from dataclasses import replace

import pytest

from privet.core.errors import Illegal
from privet.core.files import home
from privet.core.record import Player, Record
from privet.games import GAMES, campaign_of, engine_of, load, replay
from privet.games.hexes.voyage import CARDS
from privet.gui.screens.routes import To, ToCampaign
from privet.referee.campaign import next_game, offers
from privet.storage.campaigns import Standing, has_won, standing_of
from privet.storage.people import remember, rename_person
from privet.storage.results import read_results
from privet.storage.saved_match import SavedMatch
from privet.storage.stored_file import games_folder
from tests.folders import FIXTURES

TOUR, VOYAGE = campaign_of(GAMES["privet"]), campaign_of(GAMES["species"])


def standing(game, *names):
    return standing_of(names or ["Ivy"], game, read_results(-1).results)


def play_out(match):
    while not match.state.over:
        match.play(match.automatic() or engine_of(match.game).choose(match.state.view(), "easy"))
    return match


def next_match(game, win, names=("Ivy",), start=None):
    """The next game, not yet played. A head start or the target settles who will reach the goal."""
    now = start or standing(game, *names) or Standing(campaign_of(GAMES[game]), 7)
    match = next_game(GAMES[game], now, list(map(Player, names)), next(iter(offers(now)), {}))
    if game == "species":
        match.mark(campaign=match.setup.campaign._replace(target=0 if win else 99))
        return match
    lead = [match.setup.rules["row_length"] - 1, 0][:: 1 if win else -1] * len(names)
    return replay(replace(match.record, rules=match.setup.rules | {"head_starts": lead}))


def finish(game, win, names=("Ivy",), start=None):
    return SavedMatch.begin(play_out(next_match(game, win, names, start)))


def open_page(driver, game):
    driver.shell.go(To.MENU)
    driver.press(f"campaign {game}")
    driver.settle()
    return driver.screen


def test_a_win_leads_to_a_house_rule_and_the_next_stop_by_mouse(driver):
    driver.sit(play_out(next_match("privet", True)))
    assert "new rule" not in driver.controls
    driver.press("main")
    driver.settle()
    assert "Choose a house rule" in driver.words() and "main" not in driver.controls
    rule = offers(driver.screen.standing)[2]
    driver.press("offer 2")
    driver.press("main")
    driver.settle()
    assert driver.screen.match.setup.rules == TOUR.stops[1].rules | rule
    assert driver.screen.match.setup.campaign.stop == 1 and "Beat Snail" in driver.words()


def test_the_voyage_by_keyboard_shows_its_target_and_keeps_the_cards(driver):
    finish("species", True), finish("species", True)
    driver.tab_to("campaign species")
    driver.key("enter")
    driver.settle()
    driver.tab_to("offer 1")
    driver.key("enter"), driver.key("enter")
    driver.settle()
    setup = driver.screen.match.setup
    assert len({card["number"] for card in setup.rules["cards"]}) == 2
    assert setup.campaign.stop == 2 and setup.campaign.target > 5
    assert f"Target: {setup.campaign.target}" in driver.words()


def test_a_loss_brings_a_new_deal_with_the_same_rule_and_two_bring_a_head_start(driver):
    finish("privet", True)
    first = finish("privet", False).match.setup
    open_page(driver, "privet")
    assert "handicap" not in driver.controls and "offer 0" not in driver.controls
    second = finish("privet", False).match.setup
    open_page(driver, "privet")
    driver.press("handicap")
    third = driver.screen.match.setup
    assert len({first.deal, second.deal, third.deal}) == 3
    assert third.rules == first.rules | {"head_starts": [2, 0]}


def test_two_people_are_a_team_with_a_tour_of_their_own(driver):
    finish("privet", True)
    open_page(driver, "privet")
    driver.press("add")
    driver.type("ivy")
    assert "main" not in driver.controls
    driver.key("ctrl+a"), driver.type("Dad"), driver.key("enter")
    driver.press("main")
    setup = driver.screen.match.setup
    assert [player.bot or player.name for player in setup.players] == ["Ivy", "easy", "Dad", "easy"]
    assert setup.rules["teams"] and setup.campaign.stop == 0 and standing("privet").stop == 1
    assert open_page(driver, "privet").standing.unfinished and "Dad" in driver.words()


def test_a_game_that_was_left_is_continued(driver):
    remember([Player("Ivy")])
    open_page(driver, "species")
    driver.press("main")
    driver.settle()
    game = driver.screen
    game.live.play(game.match.state.legal()[0])
    open_page(driver, "species")
    driver.press("main")
    assert driver.screen.saved.path == game.saved.path and driver.screen.match.moves == game.match.moves


@pytest.mark.slow
def test_the_second_miss_ends_the_voyage(driver):
    finish("species", False)
    assert (standing("species").stop, standing("species").lost) == (1, False)
    driver.sit(play_out(next_match("species", False)))
    assert "Target missed" in driver.words()
    driver.press("main")
    assert "The trip is over" in driver.words()
    driver.press("main"), driver.press("main")
    driver.settle()
    assert standing("species").unfinished and (standing("species").stop, standing("species").missed) == (
        0,
        (),
    )


def test_a_first_miss_on_the_last_island_is_played_again():
    finish("species", False, start=Standing(VOYAGE, 7, 4))
    assert (standing("species").stop, standing("species").lost) == (4, False)


@pytest.mark.parametrize(("game", "names"), [("privet", ("Ivy", "Dad")), ("species", ("Ivy",))])
def test_the_trophy_outlasts_the_caches_and_a_new_name(driver, game, names):
    campaign = campaign_of(GAMES[game])
    for _ in campaign.stops:
        assert not has_won("ivy", game, read_results(-1).results)
        finish(game, True, names)
    rename_person("Ivy", "Ivy May")
    for cache in home().glob("*.cache"):
        cache.unlink()
    driver.shell.go(ToCampaign(game, ("Ivy May", *names[1:])))
    driver.settle()
    assert "You made it!" in driver.words() and standing(game, *names) is None
    driver.shell.go(To.PEOPLE)
    trophies = driver.screen.trophies("ivymay")
    assert len(trophies) == 12
    assert [each.task for each in trophies[4:6] if each.earned] == [campaign.title]


def test_nothing_can_be_undone_and_playing_on_from_the_review_does_not_count():
    lost = finish("privet", False)
    with pytest.raises(Illegal):
        lost.undo()
    won = next_match("privet", True)
    SavedMatch.begin(play_out(replay(won.record.as_practice())))
    assert (standing("privet").stop, standing("privet").missed) == (0, (0,))


def test_a_copied_record_wins_nothing(tmp_path):
    same_game = next_match("privet", True)
    finish("privet", False)
    SavedMatch.begin(play_out(same_game))  # as if the file had been duplicated before the loss
    (tmp_path / "sent.json").write_text(next_match("privet", True).record.dumps(), encoding="utf-8")
    sent = SavedMatch.open(tmp_path / "sent.json")
    play_out(sent.match)
    sent.save()
    assert (standing("privet").stop, standing("privet").missed) == (0, (0,))


def test_a_duplicated_win_counts_once_and_earlier_games_may_be_deleted():
    first, second = finish("privet", True), finish("privet", True)
    shutil.copy(second.path, second.path.with_name("twin.json"))
    first.path.unlink()
    assert standing("privet").stop == 2


@pytest.mark.parametrize(("seat", "bot"), [(0, "expert"), (1, None), (1, "normal")])
def test_a_win_after_a_seat_changed_hands_is_a_miss(seat, bot):
    saved = SavedMatch.begin(next_match("privet", True))
    saved.hand_over(seat, bot)
    play_out(saved.match)
    saved.save()
    assert saved.match.state.winners == (0,) and standing("privet").missed == (0,)


def test_ending_early_while_ahead_is_a_miss():
    match = next_match("privet", True)
    match.play("end")
    SavedMatch.begin(match)
    assert match.state.winners == (0,) and standing("privet").missed == (0,)


@pytest.mark.parametrize("game", GAMES)
def test_every_offer_is_three_different_games_that_can_be_dealt(game):
    for id in range(3):
        now = Standing(campaign_of(GAMES[game]), id, 1)
        while not now.won:
            games = [next_game(GAMES[game], now, [Player("")], each) for each in offers(now)]
            assert len({json.dumps(each.setup.rules) for each in games}) == 3
            now = replace(now.after(True), rules=GAMES[game].chosen_rules(games[id].setup))


def test_each_card_on_offer_changes_the_solo_game():
    seen = {}
    for id in range(40):
        now = Standing(VOYAGE, id, 1)
        for offer in offers(now):
            if not seen.get(name := offer["cards"][0]["name"].lower()):
                match = play_out(next_game(GAMES["species"], now, [Player("")], offer))
                seen[name] = match.game.impact(match.states)[0]
    assert {name for name in seen if seen[name]} == {name for names in CARDS.values() for name in names}


def test_the_fixtures_keep_their_meaning():
    shutil.copytree(FIXTURES / "campaigns", games_folder())
    for path in games_folder().iterdir():
        assert load(path).record.to_json() == json.loads(path.read_bytes())
    for game, names, missed in (("privet", ("Dad", "Ivy"), (0, 0)), ("species", ("Ivy",), (0,))):
        assert standing(game, *names).unfinished.name == f"{game}-begun.json"
        standing(game, *names).unfinished.unlink()
        assert (standing(game, *names).stop, standing(game, *names).missed) == (2, missed)


@pytest.mark.parametrize("value", ["ours", {"id": 1}, {"id": 1, "stop": 99, "missed": [], "target": 0}])
def test_any_other_campaign_key_is_kept_and_counts_for_nothing(value):
    data = json.loads((FIXTURES / "campaigns" / "species-ended.json").read_bytes()) | {"campaign": value}
    saved = SavedMatch.begin(replay(Record.from_json(data)))
    assert saved.match.record.to_json()["campaign"] == value and standing("species") is None
