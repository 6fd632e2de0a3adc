"""The public API does what its page says."""

import re

import pytest

from privet import api
from tests.folders import ROOT

PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert 0 < int(re.fullmatch(r"(\d+) wins in 10\n", capsys.readouterr().out)[1]) < 10


def test_the_page_names_all_that_is_public():
    assert [name for name in api.__all__ if f"`{name}" not in PAGE] == []


def test_a_level_and_its_function_play_the_same_game_and_it_loads_again(tmp_path):
    by_name, by_function = (
        api.play([player, "easy"], rules={"row_length": 3}, seed=3)
        for player in ("hard", api.computer("hard"))
    )
    (tmp_path / "game.json").write_text(by_function.record.dumps(), encoding="utf-8")
    assert api.load(tmp_path / "game.json").state == by_name.state


def test_a_bots_bad_move_is_refused():
    with pytest.raises(api.Illegal, match="only 1 face shows"):
        api.play([lambda view: "take c3", "easy"], first=0)


@pytest.mark.parametrize("arguments", [(["human", "easy"],), (["easy"],), (["easy"], "chess")])
def test_a_bad_table_is_refused(arguments):
    with pytest.raises(api.Malformed):
        api.play(*arguments)


@pytest.mark.parametrize("answer", [None, 3])
def test_a_bot_that_returns_no_text_is_told_so(answer):
    with pytest.raises(api.Malformed, match=f"must be text, but is {answer}"):
        api.play([lambda view: answer, "easy"], first=0)


@pytest.mark.parametrize(("game", "players"), [("privet", 2), ("species", 1)])
def test_a_computer_has_no_move_in_a_finished_game(game, players):
    end = api.play(["easy"] * players, game, seed=1).state
    with pytest.raises(api.Illegal, match="over"):
        api.computer("easy", game)(end.view())


def test_a_tuple_will_do_for_a_list_in_the_rules():
    match = api.play(["easy"] * 2, rules={"head_starts": (3, 0)}, seed=1)
    assert match.states[0].rows == ((3,) * 6, (0,) * 6)
