"""Privet reads at a glance: the choices, the racks, the marks, and each person's help."""

from dataclasses import replace
from itertools import product

import pytest

from privet.core.rng import Rng
from privet.games import load, replay
from privet.games.cubes.gui.scene import visibility
from privet.games.cubes.gui.scene.sprites import ALARM, CROSS, TICK, face_sprite
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import COLOURS, FACES, write_cube
from privet.games.cubes.text import text_ui
from privet.games.cubes.text.remarks import row_with_one_more
from privet.gui.scene.model import Scene
from privet.gui.screens.play.play import Play
from privet.gui.toolkit.layout_frame import DrawSprite
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch
from tests.core.playing import play_on, privet_mix, table
from tests.games.cubes.tables import table as drawn
from tests.games.cubes.tables import wander
from tests.gui.screens.tour import BLOCKING, CASES


def show(driver, match):
    driver.shell.show(game := Play(driver.shell, Referee(SavedMatch(match, None))))
    return game


def pictures_in(ui, rect):
    stamps = (mark for mark in ui.marks if isinstance(mark, DrawSprite))
    whole = (mark for mark in stamps if mark.rect.within(mark.clip).h >= mark.rect.h - 0.01)
    return [mark.sprite for mark in whole if rect.holds(mark.rect.centre)]


def parts(driver):
    scenes = [layer for layer in driver.shell.frame().layers if isinstance(layer, Scene)]
    return [part for scene in scenes for model in scene.models for part in model.parts]


def positions(games, each):
    """The match is left at each position in turn. Every other game has a mix of house rules."""
    for seed in range(games):
        match = play_on(table(*(privet_mix(seed) if seed % 2 else ("privet", 2 + seed % 3)), seed=seed))
        picking = [at for at, state in enumerate(match.states) if not (state.held or state.over)]
        for match.cursor in Rng(seed).shuffled(picking)[:each]:
            yield match


def test_in_200_positions_every_choice_and_every_need_is_on_screen(driver):
    counts = []
    for match in positions(20, 10):
        counts.append(len(match.state.legal()))
        size, text = ((1024, 640), 100) if len(counts) % 2 else ((1366, 768), 125)
        driver.shell.resize(size, 1)
        driver.shell.settings = replace(driver.shell.settings, size=text)
        show(driver, match)
        ui, view = driver.shell.ui(), match.state.view()
        entries = [control for control in ui.controls.values() if control.id.startswith("choice ")]
        assert [entry.id.replace("choice", "take") for entry in entries] == list(view.legal())
        for entry, column in zip(entries, view.takeable(view.turn), strict=True):
            cell, sprites = stack.top_cell(view.heights, column), pictures_in(ui, entry.rect)
            faces = [
                face_sprite(ui.palette, view.faces[cell][at]) for at in stack.showing(view.heights, cell)
            ]
            assert sprites[: len(faces)] == faces
            assert sprites.count(TICK) == len(view.fitting(cell, view.turn))
        for player in range(view.players):
            shown = {(sprite.symbol, sprite.text) for sprite in pictures_in(ui, ui.places[f"rack {player}"])}
            needs = (face_sprite(ui.palette, face) for face in view.needs(player))
            assert {(sprite.symbol, sprite.text) for sprite in needs} <= shown
    assert len(counts) == 200 and max(counts) >= 16


def shuffled_unseen(match):
    """The same game to look at, with the unseen faces of each cube in the stack changed."""
    view, cubes = match.state.view(), [list(cube) for cube in match.state.deal]
    for cell in stack.cells(view.heights):
        hidden = [at for at, face in enumerate(view.faces[cell]) if not face]
        spare = sorted(set(range(10)) - {face.digit for face in cubes[cell]}) + [
            cubes[cell][at].digit for at in hidden
        ]
        for at, face, digit in zip(hidden, [cubes[cell][at] for at in reversed(hidden)], spare, strict=False):
            cubes[cell][at] = face._replace(digit=digit)
    return replay(replace(match.record, deal=tuple(map(write_cube, cubes))))


def test_no_mark_depends_on_a_hidden_face(driver):
    for match in positions(6, 2):
        other, seen = shuffled_unseen(match), []
        assert other.state.deal != match.state.deal
        for each in (match, other):
            game = show(driver, each)
            game.controller.selected = game.controller.lit()[-1]
            seen.append((driver.shell.ui().marks, parts(driver)))
        assert seen[0] == seen[1]


def with_help(level):
    record = load(BLOCKING).record
    return replay(
        replace(record, players=tuple(replace(each, help=level, bot=None) for each in record.players))
    )


@pytest.mark.parametrize(("level", "aids"), [("search", 0), ("list", 1), ("fits", 2), ("danger", 3)])
def test_a_person_gets_the_help_that_they_asked_for_and_no_more(driver, level, aids):
    game = driver.sit(with_help(level))
    driver.tab_to(f"spot {game.controller.lit()[-1]}")
    listing, fits, danger = aids > 0, aids > 1, aids > 2
    assert ("choice b6" in driver.controls) == listing
    assert any(part.sprite == TICK for part in parts(driver)) == ("fits your blue" in driver.words()) == fits
    assert any(part.body == ALARM for part in parts(driver)) == ("East would win" in driver.words()) == danger
    assert "One to win" in driver.words() and not game.match.setup.assisted


def test_the_card_says_what_the_terminal_says(driver):
    game = driver.sit(with_help("danger"))
    driver.press("choice b6")
    told = text_ui.look(game.match.state.view(), "b6", game.match.names)
    for sentence in ("East would win with this cube's red 9.", "It fits your blue row."):
        assert sentence in told and sentence in driver.words()


def test_pointing_at_an_entry_lights_its_cube_and_the_reverse(driver):
    game = driver.sit(with_help("list"))
    cell, plain, bare = game.controller.lit()[0], parts(driver), driver.shell.ui().marks
    driver.inputs.move(driver.pixel(driver.controls["choice a1"].rect.centre))
    lit, ringed = parts(driver), driver.shell.ui().marks
    assert lit != plain and ringed != bare
    driver.inputs.move(driver.pixel(driver.find(cell)))
    assert (parts(driver), driver.shell.ui().marks) == (lit, ringed)


@pytest.mark.parametrize("how", ["click", "keys"])
def test_choosing_an_entry_turns_its_cube_into_sight_and_choosing_it_again_takes_it(driver, how):
    game = driver.sit(with_help("fits"))
    controller, heights, cell = game.controller, game.match.state.heights, game.controller.lit()[0]
    controller.drag_view(yaw=180)
    driver.settle()
    assert not visibility.in_sight(heights, cell, controller.orbit.pose)
    driver.press("choice a1") if how == "click" else driver.key("tab")
    driver.settle()
    assert visibility.in_sight(heights, cell, controller.orbit.pose) and game.match.state.heights == heights
    driver.press("choice a1") if how == "click" else driver.key("enter")
    assert game.match.moves[-1] == "take a1"


@pytest.mark.parametrize("by", ["face", "row"])
def test_a_row_is_chosen_by_its_face_or_in_the_rack_and_neither_covers_the_stack(driver, by):
    game = driver.sit(load(CASES / "privet-choice-of-rows.json"))
    held = game.match.state.held
    colour = COLOURS[held.cube[held.fitting[-1]].colour]
    name = f"face {held.fitting[-1]}" if by == "face" else f"row {colour}"
    assert not driver.controls[name].rect.within(game.viewport.frame).w
    driver.press(name)
    assert game.match.moves[-1] == f"place {colour}"


def test_enter_chooses_a_row_only_once_a_hint_has_marked_one(driver):
    game = driver.sit(load(CASES / "privet-choice-of-rows.json"))
    driver.key("enter")
    assert game.match.state.held
    hinted = game.match.state.legal()[-1]
    game.controller.suggest(hinted)
    driver.shell.refresh()
    driver.key("enter")
    assert game.match.moves[-1] == hinted


def test_racks_and_the_stack_keep_their_places(driver):
    match, places = play_on(table("privet", 4), 40), set()
    for match.cursor in range(40):
        game = show(driver, match)
        places.add((game.viewport, *(driver.shell.ui().places[f"rack {seat}"] for seat in range(4))))
    assert len(places) == 1


def test_a_click_on_a_rack_shows_what_that_rival_could_take(driver):
    driver.begin("privet")
    driver.press("look at 1")
    assert "What North could take" in driver.words() and "choice f6" in driver.controls
    driver.press("look at 1")
    assert "choice a1" in driver.controls


def test_a_finished_row_and_one_to_win_each_have_their_moment(driver):
    match = play_on(table("privet", 2, "row_length=4"))
    controller, kinds = show(driver, match).controller, {"row": [], "one to win": []}
    for cursor, (before, move, after) in enumerate(match.history()):
        steps = controller.animation_steps(before, move, after, cursor)
        for kind in kinds.keys() & {step.kind for step in steps}:
            kinds[kind].append(after.last.receiver)
            assert kind != "row" or "row" in [step.sound for step in steps]
    end = match.state
    assert len(kinds["row"]) == sum(rows.count(4) for rows in end.rows) - 1  # the last one ends the game
    assert sorted(kinds["one to win"]) == [seat for seat in (0, 1) if end.to_go(seat) <= 1]


@pytest.mark.parametrize("case", ["won", "shared-win", "tie-broken-by-cubes", 1, 6])
def test_the_winners_rows_lie_in_the_frame_and_nothing_is_over_them(driver, case):
    driver.shell.resize((1024, 640), 1)
    match = wander(1, 2, {"colours_to_win": case}) if case in (1, 6) else load(CASES / f"privet-{case}.json")
    game = driver.sit(replay(replace(match.record, moves=match.record.moves[:-1])))
    game.live.play(match.moves[-1])
    driver.settle()
    cubes = {part.centre for part in game.controller.models()[-1].parts if part.shape == "face"}
    assert (
        len(cubes) == sum(match.state.scores[winner] for winner in match.state.winners)
        and driver.screen is game
    )
    corners = [(x + a, y + b, z + c) for x, y, z in cubes for a, b, c in product((-0.5, 0.5), repeat=3)]
    assert all(map(game.viewport.frame.holds, game.controller.camera(game.viewport).project(corners)))


def test_the_result_shows_how_near_the_loser_came(driver):
    driver.shell.resize((1366, 768), 1)
    end = driver.sit(load(CASES / "privet-won.json")).match.state
    (loser,), ui = end.rivals(end.winners[0]), driver.shell.ui()
    sprites = pictures_in(ui, ui.area)
    shown = [face for face in FACES.values() if face_sprite(ui.palette, face) in sprites]
    assert len(shown) == end.scores[loser]
    assert all(face.digit < end.rows[loser][face.colour] for face in shown)


def test_the_list_marks_the_face_that_a_rival_can_win_with(driver):
    east = driver.sit(with_help("danger")).controller.emblems[3]
    entries = [control for control in driver.controls.values() if control.id.startswith("choice ")]
    assert [each.id for each in entries if east in pictures_in(driver.shell.ui(), each.rect)] == ["choice b6"]


def test_a_choice_of_rows_says_which_one_wins():
    state = drawn(["X90000", "000000"], cubes={"a1": "o9 y0 r5 g5 b5 p5"}).play("take a1")
    assert [row_with_one_more(state, row) for row in state.held.fits] == [
        "The orange row would win the game.",
        "The yellow row would have 1 of 10.",
    ]


def test_the_review_shows_the_cube_in_hand(driver):
    match = load(CASES / "privet-won.json")
    driver.sit(match)
    driver.press("review")
    cursor = next(at for at, state in enumerate(match.states) if state.held)
    driver.screen.go_to(cursor)
    driver.shell.refresh()
    ui = driver.shell.ui()
    assert {face_sprite(ui.palette, face) for face in match.states[cursor].held.cube} <= set(
        pictures_in(ui, ui.area)
    )
    assert "In hand" in driver.words()


def test_a_review_marks_the_cube_that_was_taken_beside_the_better_one(driver):
    controller = driver.sit(with_help("list")).controller
    controller.compare(("take a1",), ("take b6",))
    assert (stack.name(controller.regretted), stack.name(controller.selected)) == ("a1", "b6")
    assert CROSS in [part.sprite for part in parts(driver)]


def test_a_view_that_turned_by_itself_turns_back_after_the_pick(driver):
    driver.shell.change_settings(follow_turn=False)
    controller = driver.begin("privet", rules={"showing_only": True}).controller
    controller.drag_view(yaw=180, pitch=-20)
    own = controller.orbit.goal
    driver.key("tab")
    assert controller.orbit.goal != own
    driver.key("enter")
    driver.settle()
    assert controller.orbit.goal == own
