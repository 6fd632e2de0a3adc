"""The public API does what its page says."""

import ast
import json
import re
from dataclasses import replace

import pytest

from privet import api
from privet.cli import main
from privet.core.rng import Rng
from tests.folders import CASES, ROOT

PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.slow
def test_the_example_for_privet_beats_easy(capsys):
    exec(EXAMPLES[0], {"__name__": "__main__"})
    assert int(re.fullmatch(r"(\d+) wins in 20\n", capsys.readouterr().out)[1]) > 10


@pytest.mark.slow
def test_the_example_for_invasive_species_beats_easy(capsys):
    exec(EXAMPLES[1], {"__name__": "__main__"})
    ours, easy = map(float, capsys.readouterr().out.split())
    assert ours > easy + 1


def test_the_examples_use_only_names_that_the_page_lists():
    used = {
        node.attr for text in EXAMPLES for node in ast.walk(ast.parse(text)) if type(node) is ast.Attribute
    }
    public = set(re.findall(r"`(\w+)", PAGE.partition("## What is public")[2]))
    assert used - public == {"startswith", "items", "keys"}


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


def played(moves, *arguments, **options):
    match, rng = api.new_game(*arguments, seed=4, **options), Rng("api")
    for _ in range(moves):
        match.play(rng.pick([move for move in match.state.legal() if move != "stop"]))
    return match


@pytest.mark.parametrize("rules", [{}, {"seasons": 2}])
def test_a_new_game_always_stands_at_a_decision(rules):
    match = api.new_game("species", 2, rules=rules, seed=1, first=1)
    assert match.state.card_number == 1 and match.state.turn == 1
    for _ in range(40):
        if not match.state.over:
            assert not match.automatic()
            match.play(match.state.legal()[0])
    assert len(match.moves) > 40


def test_rules_take_names_and_paths_as_the_command_line_does():
    named = api.new_game("species", 1, rules={"map": "lake", "cards": ["thorn"]}).record.rules
    assert (named["map"]["name"], named["cards"][0]["name"]) == ("Lake", "Thorn")
    mixed = {"map": ROOT / "assets" / "maps" / "lake.txt", "cards": named["cards"]}
    assert api.play(["easy"], "species", rules=mixed, seed=1).record.rules == named


@pytest.mark.parametrize("game", ["privet", "species"])
def test_a_state_prints_as_the_diagram_of_show(game, tmp_path, capsys):
    match = played(9, game)
    (tmp_path / "game.json").write_text(match.record.dumps(), encoding="utf-8")
    main(["show", str(tmp_path / "game.json")])
    assert f"\n\n{match.state}\n\n" in capsys.readouterr().out and str(match.state.view()) == str(match.state)


@pytest.mark.parametrize("rules", [{}, {"own_side": True}, {"turning_stack": True, "pass_discards": True}])
def test_a_sample_looks_like_its_view_and_holds_proper_cubes(rules):
    for state in played(30, rules=rules).states[::3]:
        sample = state.view().sample(1)
        assert sample.view() == state.view() and sample.legal() == state.legal()
        assert sample.deal != state.view().sample(2).deal
        for cube in sample.deal:
            assert len({face.colour for face in cube}) == len({face.digit for face in cube}) == 6


def test_two_deals_that_look_the_same_give_the_same_samples():
    state = played(12).state
    other = replace(state, deal=state.view().sample(99).deal)
    assert other.deal != state.deal and other.view() == state.view()
    assert [other.view().sample(seed) for seed in range(3)] == [
        state.view().sample(seed) for seed in range(3)
    ]


def test_a_sample_of_cubes_that_repeat_a_face(tmp_path):
    record = json.loads(api.new_game(seed=1).record.dumps()) | {"deal": ["r1 r1 r1 r1 r1 r1"] * 216}
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-8")
    view = api.load(tmp_path / "game.json").state.view()
    assert view.sample(0).view() == view


@pytest.mark.parametrize("name", ["species-lines", "species-one-line-each", "seasons-new-land"])
def test_a_view_of_invasive_species_agrees_with_show(name):
    view = api.load(CASES / f"{name}.json").state.view()
    shown = json.loads((CASES / f"{name}.expected.json").read_text(encoding="utf-8"))
    assert {f"{q},{r}": piece.number or "block" for (q, r), piece in view.pieces.items()} == shown["map"]
    assert (list(view.dice_left), view.blocks_left) == (shown["dice_left"], shown["blocks_left"])
    assert (view.season, list(view.row)) == (shown.get("season"), shown.get("row", []))
    assert view.pieces.keys() <= view.land


def test_land_leaves_out_the_shallows_and_a_block_has_no_owner():
    assert len(api.new_game("species", 1).state.land) == 91
    match = api.play(["easy"] * 2, "species", rules={"seasons": 2}, seed=1)
    assert match.states[0].land < match.state.land and match.states[0].card_number is None
    owners = {(piece.number == 0, piece.owner) for piece in match.state.pieces.values()}
    assert owners == {(True, None), (False, 0), (False, 1)}


MISUSES = [
    "api.computer('normal')(state)",
    "api.computer('normal')(None)",
    "api.computer('normal', 'species')(state.view())",
    "api.computer('normal')(api.new_game('species').state.view())",
    "api.new_game(players=['easy', 'easy'])",
    "api.new_game(players=1)",
    "api.new_game(seed='7')",
    "api.new_game(first=2)",
    "api.new_game(rules='teams')",
    "api.new_game(rules={'head_starts': {3, 0}})",
    "api.new_game('species', rules={'map': 'nowhere'})",
    "api.new_game('species', rules={'cards': [3]})",
    "api.play(2)",
    "api.play([None, 'easy'])",
    "api.load(None)",
    "state.play(3)",
    "api.new_game('species').state.play(None)",
    "state.view().sample(None)",
    "state.view().top('a1')",
    "state.view().takeable(2)",
]


@pytest.mark.parametrize("code", MISUSES)
def test_misuse_gives_a_privet_error(code):
    with pytest.raises(api.PrivetError):
        eval(code, {"api": api, "state": api.new_game(seed=1).state})
