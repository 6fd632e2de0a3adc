"""Privet's table reads at a glance: the trays, the marks, each person's help, and the moments."""

from dataclasses import replace

import pytest

from privet.core.record import Help
from privet.core.rng import Rng
from privet.games import deal, load, replay, seated
from privet.games.cubes.gui.scene import animation, model, viewpoint
from privet.games.cubes.gui.scene.marks import FITTING, THREATENING, WINNING
from privet.games.cubes.gui.scene.sprites import (
    CROSS,
    STAR,
    TICK,
    WARNING,
    face_sprite,
    side_sprite,
    socket_sprite,
)
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import COLOURS, Face, write_cube
from privet.games.cubes.text.reactions import reaction
from privet.gui.scene.model import Scene
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import ToGame
from privet.gui.toolkit.layout_frame import DrawSprite, Text
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch
from tests.core.playing import play_on, privet_mix, table
from tests.folders import FAULTS
from tests.games.cubes.tables import wander
from tests.gui.screens.moving import by_keys, by_mouse, play_out
from tests.gui.screens.test_layout import faults
from tests.gui.screens.walk import BLOCKING, CASES


def show(driver, match):
    driver.shell.show(game := Play(driver.shell, Referee(SavedMatch(match, None))))
    return game


def pictures_in(ui, rect):
    stamps = (mark for mark in ui.marks if isinstance(mark, DrawSprite))
    whole = (mark for mark in stamps if mark.rect.within(mark.clip).h >= mark.rect.h - 0.01)
    return [mark.sprite for mark in whole if rect.holds(mark.rect.centre)]


def scenes(driver):
    layers = [each for layer in driver.shell.frame().layers for each in getattr(layer, "layers", [layer])]
    return [layer for layer in layers if isinstance(layer, Scene)]


def parts(driver):
    """Those of the stack and the turntable."""
    return [part for each in driver.screen.controller.models() for part in each.parts]


def cubes_face_up(scene):
    return [part.sprite for part in scene.models[-1].parts if part.shape == "face" and part.axes[2][2] > 0.9]


def positions(games, each):
    """The match is left at each position in turn. Every other game has a mix of house rules."""
    for seed in range(games):
        match = play_on(table(*(privet_mix(seed) if seed % 2 else ("privet", 2 + seed % 3)), seed=seed))
        picking = [at for at, state in enumerate(match.states) if not (state.held or state.over)]
        for match.cursor in Rng(seed).shuffled(picking)[:each]:
            yield match


def test_every_choice_every_cube_in_a_row_and_every_need_is_on_screen(driver):
    counts = []
    for match in positions(8, 4):
        counts.append(len(match.state.legal()))
        size, text = (((1024, 640), 100), ((1366, 768), 200), ((3840, 2160), 100))[len(counts) % 3]
        driver.shell.resize(size, 1)
        driver.shell.settings = replace(driver.shell.settings, size=text, mark_fits=False)
        game = show(driver, match)
        ui, view = driver.shell.ui(), match.state.view()
        assert not list(faults(ui))
        entries = [control for control in ui.controls.values() if control.id.startswith("choice ")]
        assert [entry.id.replace("choice", "take") for entry in entries] == list(view.legal())
        for entry, column in zip(entries, view.takeable(view.turn), strict=True):
            cell = stack.top_cell(view.heights, column)
            faces = [view.faces[cell][at] for at in stack.showing(view.heights, cell)]
            assert pictures_in(ui, entry.rect) == [face_sprite(ui.palette, face) for face in faces]
            assert ui.controls[f"spot {cell}"].name.startswith(stack.name(cell))
        for player, tray in enumerate(scenes(driver)[1 : 1 + view.racks]):
            sockets = {socket_sprite(ui.palette, face) for face in view.needs(player)}
            assert sockets <= set(pictures_in(ui, ui.controls[f"look at {player}"].rect))
            assert len(cubes_face_up(tray)) == sum(view.rows[player])
        assert game.match.names[view.turn] in driver.words()
    assert len(counts) == 32 and max(counts) >= 14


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
    for match in positions(4, 2):
        other, seen = shuffled_unseen(match), []
        assert other.state.deal != match.state.deal
        for each in (match, other):
            game = show(driver, each)
            game.controller.selected = max(game.controller.spots())
            seen.append((driver.shell.ui().marks, parts(driver)))
        assert seen[0] == seen[1]


def with_help(level):
    record = load(BLOCKING).record
    return replay(
        replace(record, players=tuple(replace(each, help=level, bot=None) for each in record.players))
    )


@pytest.mark.parametrize("level", Help)
def test_a_person_gets_the_help_that_they_asked_for_and_no_more(driver, level):
    game = driver.sit(with_help(level.name.lower()))
    sprites = {part.sprite for part in parts(driver)}
    assert ("choice b6" in driver.controls) == (level == Help.LIST)
    assert ("list" in driver.controls) == (level >= Help.LIST)
    assert (
        (FITTING in sprites)
        == (TICK in pictures_in(driver.shell.ui(), game.viewport.frame))
        == (level >= Help.FITS)
    )
    assert (THREATENING in sprites) == (level >= Help.DANGER)
    driver.type("l")
    assert ("choice b6" in driver.controls) == (level > Help.LIST)
    assert not game.match.setup.assisted


@pytest.mark.parametrize("mark_fits", [False, True])
def test_an_open_list_follows_a_whole_game_and_is_empty_while_a_row_is_chosen(driver, mark_fits):
    driver.shell.settings = replace(driver.shell.settings, mark_fits=mark_fits)
    match, opened = driver.begin("privet", rules={"colours_to_win": 1}).match, set()

    def check_and_move(driver, move):
        state = match.state
        if mark_fits and state.turn not in opened:
            opened.add(state.turn)
            driver.type("l")
        listed = [id.replace("choice", "take") for id in driver.controls if id.startswith("choice ")]
        assert listed == ([] if state.held else list(state.legal()))
        by_keys(driver, move)

    play_out(driver, check_and_move)
    assert any(state.held for state in match.states)


def test_a_cube_with_a_warning_lets_the_rival_that_it_names_win(driver):
    warned = 0
    for seed in range(3):
        match = play_on(table("privet", 3, "row_length=3", "colours_to_win=1", seed=seed))
        for cursor, state in enumerate(match.states):
            match.cursor = cursor
            controller = show(driver, match).controller
            for cell, choice in controller.assists.choices.items():
                if choice.helps is not None:
                    controller.selected, warned = cell, warned + 1
                    driver.shell.refresh()
                    assert f"Then {match.names[choice.helps]} could win!" in driver.words()
                    assert WARNING in [part.sprite for part in parts(driver)]
                    after = replace(state, heights=stack.without_top(state.heights, cell % stack.COLUMNS))
                    fits = [
                        after.view().seen_to_fit(column, choice.helps)
                        for column in after.takeable(choice.helps)
                    ]
                    assert any(after.would_win(colour, choice.helps) for each in fits for colour in each)
    assert warned


def test_a_sign_on_the_rim_turns_to_a_fit_that_faces_away(driver):
    def signs():
        return [name for name in driver.controls if name.startswith("sign")]

    controller = driver.sit(with_help("fits")).controller
    fits = [(cell, at) for cell, choice in controller.assists.choices.items() for at in choice.fitting]

    def readable():
        return {
            fit for fit in fits if viewpoint.readable(controller.shown.heights, *fit, controller.orbit.pose)
        }

    while not signs():
        assert controller.orbit.pose.yaw < 720
        controller.drag_view(yaw=45)
        driver.settle()
    before = readable()
    driver.press(signs()[0])
    driver.settle()
    assert readable() - before


def test_a_winning_cube_has_a_frame_and_a_star(driver):
    match = load(CASES / "privet-won.json")
    wins = (at for at, (before, _, after) in enumerate(match.history()) if after.over)
    match.cursor = next(wins)
    state = match.state
    cell = match.states[-1].last.cell
    shown = stack.showing(state.heights, cell)
    cubes = [list(cube) for cube in state.deal]
    won_with = cubes[cell].index(match.states[-1].last.face(match.states[-1].last.row))
    cubes[cell][shown[0]], cubes[cell][won_with] = cubes[cell][won_with], cubes[cell][shown[0]]
    driver.sit(replay(replace(match.record, deal=tuple(map(write_cube, cubes)))))
    assert WINNING in [part.sprite for part in parts(driver)]
    assert STAR in pictures_in(driver.shell.ui(), driver.shell.ui().area)
    assert f"{match.names[state.turn]} can win!" in driver.words()


def test_the_main_button_takes_the_lifted_cube_wherever_the_pointer_rests(driver):
    game = driver.begin("privet")
    first, other = game.controller.spots()
    driver.click(driver.find(first))
    driver.inputs.move(driver.pixel(driver.find(other)))
    driver.settle()
    centres = {part.centre for part in parts(driver)}
    assert model.centre(first, model.LIFT) in centres and model.centre(other, model.LIFT) not in centres
    driver.key("enter")
    assert game.match.moves == [f"take {stack.name(first)}"]


@pytest.mark.parametrize("how", ["click", "keys"])
def test_choosing_an_entry_turns_its_cube_into_sight_and_choosing_it_again_takes_it(driver, how):
    game = driver.sit(with_help("list"))
    controller, heights, cell = game.controller, game.match.state.heights, next(iter(game.controller.spots()))
    controller.drag_view(yaw=180)
    driver.settle()
    assert not viewpoint.in_sight(heights, cell, controller.orbit.pose)
    driver.press("choice a1") if how == "click" else driver.key("tab")
    driver.settle()
    assert viewpoint.in_sight(heights, cell, controller.orbit.pose) and game.match.state.heights == heights
    driver.press("choice a1") if how == "click" else driver.key("enter")
    assert game.match.moves[-1] == "take a1"


@pytest.mark.parametrize("by", ["face", "socket", "keys"])
def test_a_row_is_chosen_by_its_face_or_its_socket(driver, by):
    game = driver.sit(load(CASES / "privet-choice-of-rows.json"))
    colour = game.match.state.held.fits[-1]
    move = f"place {COLOURS[colour]}"
    if by == "keys":
        driver.tab_to(move)
        driver.key("enter")
    else:
        driver.press(f"face {colour}" if by == "face" else move)
    assert game.match.moves[-1] == move


def test_a_row_that_wins_is_taken_without_asking(driver):
    game = driver.sit(load(FAULTS / "record-win-can-be-clicked-away.json"))
    player = game.match.state.turn
    by_mouse(driver, "take f3")
    driver.settle()
    assert game.match.state.winners == (player,)


def test_enter_chooses_a_row_only_once_a_hint_has_marked_one(driver):
    game = driver.sit(load(CASES / "privet-choice-of-rows.json"))
    driver.key("enter")
    assert game.match.state.held
    hinted = game.match.state.legal()[-1]
    game.controller.suggest(hinted)
    driver.shell.refresh()
    driver.key("enter")
    assert game.match.moves[-1] == hinted


def test_the_trays_and_the_stack_keep_their_places(driver):
    match, places = play_on(table("privet", 4), 20), set()
    for match.cursor in range(0, 20, 3):
        places.add((show(driver, match).viewport, *(scene.window for scene in scenes(driver)[1:5])))
    assert len(places) == 1


def test_turning_the_stack_leaves_the_table_as_it_is(driver):
    game = driver.sit(play_on(table("privet", 4), 20))
    before = driver.shell.frame()
    game.drag(90, 4, False)
    after = driver.shell.frame()
    assert after.layers[0] is before.layers[0] and after.back == before.back
    assert after.layers[1].camera != before.layers[1].camera


@pytest.mark.parametrize("zoom", [1, 1.3, 2.4])
@pytest.mark.parametrize("pitch", [-30, 0, 50])
def test_only_the_window_cuts_the_stack_off(driver, zoom, pitch):
    controller = driver.begin("privet").controller
    for yaw in (0, 23, 45):
        controller.drag_view(yaw=yaw)
        controller.drag_view(pitch=pitch, zoom=zoom)
        driver.shell.refresh()
        scene, area = scenes(driver)[-1], driver.shell.ui().area
        tops = [model.centre(cell, 0.5 + model.LIFT) for cell in range(180, 216)]
        points = scene.camera.project([*tops, *(5 * scene.camera.view[:3, :1].T * [[1], [-1]])])
        assert all(scene.window.holds(point) for point in points if area.holds(point))


def test_a_click_on_a_tray_shows_what_that_rival_could_take(driver):
    controller = driver.begin("privet").controller
    driver.press("look at 1")
    assert "What North could take" in driver.words()
    assert list(map(stack.name, controller.assists.choices)) == ["a6", "f6"]
    driver.press("look at 1")
    assert list(map(stack.name, controller.assists.choices)) == ["a1", "f1"]


def each_step(driver):
    """Stop in the middle of every step of the animation."""
    controller = driver.screen.controller
    while step := controller.step:
        driver.screen.advance(step.seconds / 2)
        driver.shell.refresh()
        yield step
        driver.screen.advance(step.seconds / 2 + 1e-9)
    driver.shell.refresh()


def test_the_deal_shows_no_hidden_face_and_ends_on_the_starter(driver):
    match = deal("privet", seated("privet", ["human"] * 3), first=2)
    driver.shell.go(ToGame(SavedMatch.begin(match)))
    palette, view, lit = driver.shell.palette, match.state.view(), []
    for step in each_step(driver):
        lit.append(driver.screen.controller.active)
        for part in parts(driver) if step.kind == animation.DEAL else ():
            if part.sprite.symbol:
                x, y, _ = part.centre
                column = round(x + 2.5) + 6 * round(y + 2.5)
                showing = (face for cell in range(column, 216, 36) for face in view.faces[cell] if face)
                assert part.sprite in [side_sprite(palette, face) for face in showing]
    assert set(lit) == {None, 0, 1, 2} and lit[-1] == 2


def test_a_click_skips_the_deal_and_an_undo_does_not_bring_it_back(driver):
    driver.shell.go(ToGame(SavedMatch.begin(deal("privet", seated("privet", ["human"] * 2), first=0))))
    game = driver.screen
    assert not game.controller.ready
    driver.click(game.viewport.frame.centre)
    assert game.controller.ready and game.controller.selected is None
    game.live.play("take a1")
    game.live.referee.undo()
    game.live.resume()
    assert game.controller.ready


@pytest.mark.parametrize("seed", range(3))
def test_what_the_headline_says_of_a_pick_is_true_and_goes_with_the_cube(driver, seed):
    match = play_on(table("privet", 2, "pass_discards=true", seed=seed), 14)
    moves, match.cursor = list(match.moves), 0
    game = show(driver, match)
    for move in moves:
        before = match.state
        game.live.play(move)
        taken, said = match.state.last, " ".join(driver.words() for _ in each_step(driver))
        if move.startswith("take"):
            own = bool(taken.fits) and taken.receiver == taken.taker
            showed = before.view().seen_to_fit(taken.column, taken.taker)
            assert ("Lucky find!" in said) == (own and not showed)
            assert ("Nothing fits" in said) == (not taken.fits)
            assert (f"It goes to {match.names[1 - taken.taker]}" in said) == (bool(taken.fits) and not own)
        assert not any(text in driver.words() for text in ("Lucky", "Nothing fits", "It goes"))


def test_the_strip_fills_in_as_the_hidden_faces_turn_up(driver):
    match = play_on(table("privet", 2), 10)
    match.cursor = next(at for at, state in enumerate(match.states[1:]) if not state.last.fits)
    move = match.moves[match.cursor]
    game, unknown = show(driver, match), face_sprite(driver.shell.palette, None)
    game.live.play(move)
    counts = [pictures_in(driver.shell.ui(), game.viewport.frame).count(unknown) for _ in each_step(driver)]
    hidden = 6 - len(match.state.last.showing)
    assert list(dict.fromkeys(counts[1:])) == list(range(hidden, -1, -1))


def test_a_computer_reacts_only_once_the_cube_is_revealed_and_then_falls_silent(driver):
    record = play_on(table("privet", 2, "row_length=4")).record
    match = replay(replace(record, players=(record.players[0], replace(record.players[1], bot="easy"))))
    history = enumerate(match.history())
    cursor, (before, move, after) = next(
        (at, each) for at, each in history if each[0].turn == 0 and reaction(each[0], each[2], [1])
    )
    match.cursor = cursor
    game, text = show(driver, match), reaction(before, after, [1])[1]
    game.controller.show(before, move, after, cursor)

    def speaking():
        marks = game.effects(driver.shell.ui())[-1]
        return text in [mark.text for mark in marks if isinstance(mark, Text)]

    for step in each_step(driver):
        assert (
            speaking() == (step.kind not in (animation.REACH, animation.RISE, animation.LOOK, animation.FLIP))
            or step.cursor > cursor
        )
    game.controller.advance(2)
    assert not speaking()


@pytest.mark.parametrize("case", ["won", "shared-win", "tie-broken-by-cubes", 1, 6])
def test_the_winners_rows_fill_the_stage(driver, case):
    driver.shell.resize((1024, 640), 1)
    match = wander(1, 2, {"colours_to_win": case}) if case in (1, 6) else load(CASES / f"privet-{case}.json")
    game = driver.sit(match)
    end, shown, frame = match.state, scenes(driver)[1:], game.viewport.frame
    for winner, tray in zip(end.winners, shown, strict=True):
        faces = [Face(row, digit) for row in end.best_rows(winner) for digit in range(end.rows[winner][row])]
        assert cubes_face_up(tray) == [side_sprite(driver.shell.palette, face) for face in faces]
        assert all(map(frame.holds, tray.camera.project([part.centre for part in tray.models[-1].parts])))
    assert sum(tray.window.w for tray in shown) > 0.8 * frame.w or shown[0].window.h > 0.8 * frame.h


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


def test_a_review_marks_the_cube_that_was_taken_beside_the_better_one(driver):
    controller = driver.sit(with_help("list")).controller
    controller.compare(("take a1",), ("take b6",))
    assert (stack.name(controller.mistaken), stack.name(controller.selected)) == ("a1", "b6")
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
