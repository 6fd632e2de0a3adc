"""What a screen reader is told: a name for every control, what happens, and nothing that is hidden."""

import re
from dataclasses import replace
from random import Random

import pytest

from privet.games import deal, replay, seated
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import Face
from privet.games.cubes.text.names import face_name
from privet.gui.toolkit import accessible
from privet.gui.toolkit.layout_frame import Control
from tests.gui.screens.walk import played, walk


def controls(driver):
    return {each.id: each for each in accessible.items(driver.shell.ui()) if isinstance(each, Control)}


@pytest.mark.slow
def test_every_control_on_every_screen_has_a_name(driver):
    nameless, screens = {}, 0
    for screen in walk(driver):
        screens += 1
        named = controls(driver)
        assert named.keys() >= driver.controls.keys()
        nameless |= {id: screen for id, each in named.items() if not re.search(r"\w", each.name)}
    assert screens > 70
    assert not nameless, nameless


def told(driver):
    """Everything that a screen reader could learn now, without the places on the screen."""
    speech = driver.screen.speech()
    items = accessible.items(driver.shell.ui())
    texts = [
        (each.id, each.name, each.description) if isinstance(each, Control) else each.text for each in items
    ]
    return texts, driver.shell.ui().announced, speech.prompts, speech.status, speech.focused


def test_controls_have_roles_states_and_captions(driver):
    assert controls(driver)["new species"].description == "Invasive Species"
    driver.inputs.activate("settings")
    for on in (False, True):
        switch = controls(driver)["high_contrast"]
        assert (switch.role, switch.name, switch.on) == ("switch", "High contrast", on)
        driver.inputs.activate("high_contrast")
    assert controls(driver)["volume next"].name == "Volume, 60%, Next"
    driver.begin("privet")
    assert "undo" in controls(driver) and "undo" not in driver.controls
    driver.inputs.activate("undo")  # it is disabled
    driver.inputs.activate("high_contrast")  # it has gone
    assert not driver.shell.settings.high_contrast


@pytest.mark.parametrize("seed", range(3))
def test_a_cubes_name_has_its_column_and_exactly_the_faces_that_show(driver, seed):
    game, rng = driver.begin("privet", ["human"] * (2 + seed), seed=seed), Random(seed)
    for _ in range(25):
        state = game.match.state
        cubes = [each.name for each in controls(driver).values() if each.on_board]
        assert [f"take {name[:2]}" for name in cubes] == [m for m in state.legal() if m.startswith("take")]
        for name in cubes:
            cell = stack.top_cell(state.heights, stack.COLUMN_NAMES.index(name[:2]))
            showing = {face_name(state.deal[cell][at]) for at in stack.showing(state.heights, cell)}
            assert set(re.findall(r"[a-z]+ \d", name)) == showing
        game.live.play(rng.choice([move for move in state.legal() if move != "end"]))
        driver.settle()


@pytest.mark.parametrize("seed", range(3))
def test_other_hidden_faces_change_nothing_that_is_told(driver, seed):
    match, rng = deal("privet", seated("privet", ["human"] * (2 + seed)), seed=seed), Random(seed)
    for _ in range(30 + 20 * seed):
        match.play(rng.choice([move for move in match.state.legal() if move != "end"]))
    game = driver.sit(match)
    driver.key("tab")
    before, state = told(driver), match.state
    cubes = list(state.deal)
    for cell in stack.cells(state.heights):
        showing = stack.showing(state.heights, cell)
        other = [Face(rng.randrange(6), rng.randrange(10)) for _ in range(6)]
        cubes[cell] = tuple(cubes[cell][at] if at in showing else other[at] for at in range(6))
    game.match.states[-1] = replace(state, deal=tuple(cubes))
    driver.shell.refresh()
    assert game.match.state.deal != state.deal and told(driver) == before


@pytest.mark.parametrize("rules", [{}, {"seasons": 2}])
def test_the_seed_which_orders_the_coming_cards_changes_nothing_that_is_told(driver, rules):
    record = played("species", 2, 40, **rules).record
    answers = []
    for seed in range(4):
        driver.sit(replay(replace(record, seed=seed)))
        driver.key("tab")
        answers.append(told(driver))
    assert answers == answers[:1] * 4


def test_a_move_is_announced_once_and_not_before_the_screen_shows_it(driver):
    game = driver.begin("privet")
    assert "is looking for red 0" in game.speech().prompts[0]
    cube = next(each for each in controls(driver).values() if each.on_board)
    driver.inputs.focus_on(cube.id)
    driver.inputs.activate(cube.id)
    assert game.match.moves and not game.speech().events
    driver.settle()
    assert [cube.name[:2] in event for event in game.speech().events] == [True]
    assert not game.speech().events
    assert all(name in " ".join(game.speech().status) for name in game.match.names)
