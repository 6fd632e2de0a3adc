"""The end of Invasive Species in the window: winding down, the medal and the compliments."""

from collections import Counter

import pytest

from privet.core.engine import START_AUTOPLAY
from privet.core.record import LEVELS
from privet.games import load
from privet.games.hexes.ai import medals
from privet.games.hexes.ai.medals import level_score
from privet.games.hexes.gui.play.display import MapDisplay
from privet.games.hexes.gui.scene import plants
from privet.games.hexes.rules.options import Rules
from tests.core.playing import table
from tests.folders import CASES
from tests.games.hexes.games import played_out


def after_the_last_six(seed, *rules):
    match = played_out(table("species", 1, *rules, seed=seed), "normal")
    match.cursor = max(at for at, (old, _, new) in enumerate(match.history(), 1) if new.scores > old.scores)
    while match.state.card:
        match.cursor += 1
    del match.moves[match.cursor :], match.states[match.cursor + 1 :]
    return match


def test_one_decision_after_the_last_6_ends_a_standard_game_within_seconds(driver):
    game = driver.sit(after_the_last_six(1))
    assert "hardly score more" in driver.words() and "you keep at least" in driver.words()
    driver.press("wind down")
    seconds = 0
    while not game.ended:
        assert seconds < 10  # of the game's time, so a slow machine makes no difference
        assert not game.controller.ready
        driver.shell.advance(0.03)
        seconds += 0.03
    assert game.match.state.finished and not game.match.setup.assisted and 0.5 < seconds < 10
    driver.settle()
    assert "scored 13, on a big map" in driver.words() and "at least 29" in driver.words()


def test_after_asking_to_wind_down_enter_agrees_and_cancel_plays_on(driver):
    game = driver.begin("species", rules={"radius": 4, "blocks": 8})
    cursor = game.match.cursor
    for id in ("menu", "wind down", "cancel"):
        driver.press(id)
    assert "Finish for me" not in driver.words() and game.match.cursor == cursor
    for id in ("menu", "wind down"):
        driver.press(id)
    driver.key("enter")
    driver.settle()
    assert game.match.state.finished


def test_the_time_lapse_can_be_stopped(driver):
    game = driver.sit(after_the_last_six(1))
    driver.press("wind down")
    driver.shell.advance(0.03)
    driver.press("play on")
    cursor = game.match.cursor
    driver.settle()
    assert game.controller.ready and game.match.cursor == cursor


def test_the_result_gives_each_levels_score_on_the_same_flips_and_the_deal_again(driver, monkeypatch):
    monkeypatch.setattr(medals, "level_score", level_score)
    game = driver.sit(after_the_last_six(1, "radius=4", "blocks=8"))
    game.live.play(START_AUTOPLAY)
    driver.settle()
    games = [played_out(table("species", [level], "radius=4", "blocks=8", seed=1)) for level in LEVELS]
    assert "With the same cards " + " ".join(str(each.state.scores[0]) for each in games) in driver.words()
    assert "…" not in driver.words() and "34" not in driver.words()
    assert "a big map" not in driver.words() and "at least 29" not in driver.words()
    driver.press("same deal")
    again = driver.screen.match
    assert (again.setup.seed, again.setup.rules, again.moves) == (1, game.match.setup.rules, ["card 1"])


def test_medals_go_by_the_measured_scores_or_else_by_this_deal():
    standard = medals.targets(Rules(), {})
    assert [medals.earned(standard[level], standard) for level in LEVELS] == list(LEVELS)
    assert medals.earned(standard["easy"] - 1, standard) is None
    assert not medals.targets(Rules(radius=4), {"easy": 5})
    scores = dict(zip(LEVELS, (0, 12, 11, None), strict=True))
    assert medals.targets(Rules(radius=4), scores) == {"easy": 1, "normal": 12, "hard": 13}


def test_the_finished_island_shows_a_flower_for_each_point(driver):
    game = driver.sit(played_out(table("species", ["normal"] * 2, "seasons=2", seed=3)))
    shapes = [part.shape for model in game.controller.models() for part in model.parts]
    flowers = tuple(shapes.count(plants.flower(look.line)) for look in game.controller.looks)
    assert flowers == game.match.state.scores and min(flowers) > 0


def test_a_finished_daily_game_of_seasons_can_be_copied_as_a_line(driver):
    match = load(CASES / "seasons-ended.json")
    match.mark(daily="2026-01-05")
    driver.sit(match)
    driver.press("share")
    line = driver.shell.host.get_clipboard_text()
    assert "2026-01-05" in line and line.endswith(f"= {match.state.scores[0]}")


@pytest.mark.parametrize("seed", range(3))
def test_each_compliment_is_true(driver, seed):
    match = played_out(table("species", ["easy"] * 4, "seasons=2", seed=seed))
    turns = [Counter() for _ in match.names]
    for before, move, after in match.history():
        if move.startswith(("place", "line", "flank")):
            placed = (after.board.all_dice & ~before.board.all_dice).bit_count()
            turns[before.turn][before.flips, before.card.number] += placed
    said = []
    for seat, sentence in enumerate(MapDisplay(match, driver.shell).compliments()):
        own = turns[seat]
        owned = [sum(piece.owner == seat for piece in state.pieces.values()) for state in match.states]
        facts = {
            "in one turn": [
                count for (_, card), count in own.items() if (card == 6) == ("flower" in sentence)
            ],
            "at once": owned,
            "in all": [own.total()],
        }
        assert [int(sentence.split()[1])] == [max(each) for end, each in facts.items() if end in sentence]
        said.append(tuple(sentence.split()[2:]))
    assert len(set(said)) >= 3
