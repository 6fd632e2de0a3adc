"""What the review says of a mistake is true of the position, and "Do better" can be solved."""

import re
from functools import cache
from itertools import permutations

import pytest

from privet.games import replay
from privet.games.cubes.ai.forced_win import Solver, horizon
from privet.games.cubes.ai.mistakes import find_mistake
from privet.games.cubes.puzzles.retry import retry_puzzle
from privet.games.cubes.rules.pieces import Face
from privet.games.cubes.rules.position import target
from privet.games.cubes.text.review import better_move_reason
from privet.storage.puzzles import course
from tests.games.cubes.ai.test_forced_win import blanked, forced, loses, takes_the_round
from tests.games.cubes.tables import played_out

TABLES = [(2, {}), (2, {"pass_discards": True}), (3, {"turning_stack": True}), (4, {"teams": True})]
PUZZLES = (4, 32)  # the moves that led to these are mistakes of kinds that those games lack
SOURCES = [*range(len(TABLES)), "puzzles"]


def last_moves(source):
    if source == "puzzles":
        for number in PUZZLES:
            yield list(replay(course("privet")[number - 1].open()[0].record).history())[-1]
        return
    players, variant = TABLES[source]
    for seed in range(2):
        match = played_out(seed, players, {"colours_to_win": 1, "row_length": 4} | variant, "easy")
        yield from list(match.history())[-7:]


@cache
def mistakes(source):
    return [
        (state, move, mistake)
        for state, move, _ in last_moves(source)
        if (mistake := find_mistake(state.view(), move))
    ]


def reach(state, players):
    """The faces that these players could take, were it their turn."""
    view = state.view()
    return {str(face) for player in players for column in view.takeable(player) for face in view.top(column)}


def ends(state, move):
    after = blanked(state).play(move)
    return [after.play(each) for each in after.legal()] if after.held else [after]


def needed(state, players):
    return {str(face) for player in players for face in state.needs(player)}


def shown(state, move):
    """The faces in sight on the cube that this move takes."""
    return [face for face in state.view().top(target(move)) if face]


def chance_of_a_fit(state, move):
    """On a hidden face: each has a colour and a digit that no other face of its cube has."""
    seen, needs = shown(state, move), set(state.needs(state.turn))
    colours = set(range(6)) - {face.colour for face in seen}
    digits = set(range(10)) - {face.digit for face in seen}
    ways = [set(map(Face, colours, each)) for each in permutations(digits, len(colours))]
    return sum(bool(faces & needs) for faces in ways) / len(ways)


@pytest.mark.parametrize("source", SOURCES)
def test_the_reason_is_true(source):
    assert len(mistakes(source)) > 1
    for state, move, mistake in mistakes(source):
        said, me = better_move_reason(state.view(), move, mistake), state.turn
        better, played = ends(state, mistake.better), ends(state, move)
        face = "".join(re.findall(r"the (\w+ \d)", said, re.IGNORECASE))
        if mistake.missed == 2 and state.rules.teams:
            assert any(takes_the_round(end, state.team(me), me) for end in better)
            assert not any(takes_the_round(end, state.team(me), me) for end in played)
        elif mistake.missed:
            assert any(forced(end, me, mistake.missed - 1) for end in better)
            assert not any(forced(end, me, mistake.missed - 1) for end in played)
        elif mistake.handed == 1:
            assert loses(state, move) and not loses(state, mistake.better)
        elif mistake.handed:
            assert all(forced(end, 1 - me, mistake.handed) for end in played)
            assert not all(forced(end, 1 - me, mistake.handed) for end in better)
        elif "gets you" in said:
            assert face in [str(end.last.face(end.last.row)) for end in better]
        elif "freed the" in said:
            assert face in reach(state.play(move), state.rivals(me))
        elif "digs" in said:
            assert face in map(str, state.needs(me))
        elif "frees the" in said:
            assert face in reach(state.play(mistake.better), state.team(me))
        elif "stops a rival" in said:
            assert face in map(str, shown(state, mistake.better))
            assert face in reach(state.play(move), state.rivals(me)) & needed(state, state.rivals(me))
        elif "more likely to fit" in said:
            high, low = chance_of_a_fit(state, mistake.better), chance_of_a_fit(state, move)
            assert high > low and f"On {mistake.better[-2:]}," in said
        elif "is longer" in said:
            assert state.rows[me][target(mistake.better)] > state.rows[me][target(move)]
        else:
            assert "The computer would have" in said


@pytest.mark.parametrize(
    "words",
    [
        "wins the game",
        "was safer",
        "gets you",
        "freed the",
        "digs",
        "frees the",
        "stops a rival",
        "more likely to fit",
        "would have taken",
        "would have chosen",
    ],
)
def test_this_reason_is_among_those_checked(words):
    assert any(
        words in better_move_reason(state.view(), move, mistake)
        for each in SOURCES
        for state, move, mistake in mistakes(each)
    )


@pytest.mark.parametrize("source", SOURCES)
def test_try_it_is_solved_by_its_help_and_not_by_the_move_from_the_game(source):
    for state, move, mistake in mistakes(source):
        goal, _ = retry_puzzle(state.view(), move, mistake)
        for first, solved in ((move, False), (mistake.better, True)):
            line = [state, state.play(first)]
            while not (outcome := goal.outcome(line, "ABCD")):
                line.append(line[-1].play(goal.reply(line) or goal.best(line) or line[-1].legal()[0]))
            assert outcome.solved == solved


def test_a_sure_win_that_was_missed_is_pointed_out():
    for entry in course("privet")[13::12]:
        puzzle, solution = entry.open()
        view = replay(puzzle.record).state.view()
        slower = Solver(view).winning(view, horizon(view))  # still sure, and so no miss
        for move in view.legal()[:3]:
            mistake = find_mistake(view, move)
            missed = None if move in slower else (solution[0], entry.goal["turns"])
            assert (mistake and (mistake.better, mistake.missed)) == missed


@pytest.mark.slow
def test_a_pick_that_hands_over_a_sure_win_is_pointed_out():
    handed = []
    for entry in course("privet")[:36]:
        match = replay(entry.open()[0].record)
        mistake = find_mistake(match.states[-2].view(), match.moves[-1])
        handed.append(mistake and mistake.handed)
    assert 1 in handed and {2, 3} & set(handed)
