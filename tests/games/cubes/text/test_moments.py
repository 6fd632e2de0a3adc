"""Reactions, compliments, brief hints and the review's moments are true of the games that they speak of."""

import re
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings

from privet.core.engine import MoveEvaluation, ReviewInput
from privet.games.cubes.rules.pieces import COLOURS, FACES
from privet.games.cubes.rules.position import target
from privet.games.cubes.text.compliments import compliments
from privet.games.cubes.text.hints import explain_briefly
from privet.games.cubes.text.reactions import Pick, pick_of, reaction
from privet.games.cubes.text.review import sum_up
from tests.games.cubes.ai.test_forced_win import blanked, forced
from tests.games.cubes.tables import NAMES, matches, played_out, redrawn, wander

TABLES = [
    (2, {"colours_to_win": 2, "row_length": 5}),
    (2, {"pass_discards": True, "head_starts": [3, 0]}),
    (3, {"own_side": True, "wild_digit": 7}),
    (4, {"teams": True, "turning_stack": True}),
    (4, {"showing_only": True}),
]


@cache
def games():
    short = {"colours_to_win": 1, "row_length": 6}
    return [played_out(seed, n, short | rules, "normal") for seed in range(4) for n, rules in TABLES]


def takes(match, seat):
    return [each for each in match.history() if each[1].startswith("take") and each[0].turn == seat]


def kept(before, move, after):
    """Whether the taker got a fit."""
    return bool(after.last.fits) and after.last.receiver == before.turn


def saw_a_fit(state, move, seat):
    return bool(state.view(seat).seen_to_fit(target(move), seat))


def lucky(before, move, after):
    return kept(before, move, after) and not saw_a_fit(before, move, before.turn)


def lost_it(before, move, after, seat):
    wanted = target(move) in before.takeable(seat) and saw_a_fit(before, move, seat)
    return wanted and seat in before.rivals(before.turn) and seat not in before.team(after.last.receiver)


@settings(max_examples=15)
@given(matches(moves=80))
def test_a_pick_is_lucky_only_if_the_taker_saw_no_fit(match):
    for take in (each for each in match.history() if each[1].startswith("take")):
        expected = Pick.LUCKY if lucky(*take) else Pick.SURE if kept(*take) else Pick.MISS
        assert pick_of(take[0], take[2]) is expected


def test_every_reaction_is_true_and_most_moves_get_none():
    said, moves = Counter(), 0
    for match in games():
        for before, move, after in match.history():
            moves, computers = moves + 1, range(1, before.players)
            if not (answer := reaction(before, after, computers)):
                continue
            (seat, text), owner = answer, after.last.receiver
            rival, row = seat in before.rivals(owner), after.last.row
            complete = row is not None and after.rows[owner][row] == after.rules.row_length
            took = move.startswith("take")
            truths = {
                "Well played!": rival and after.winners == after.team(owner),
                "Uh-oh!": rival and after.to_go(owner) == 1,
                "One more!": after.to_go(seat) == 1,
                "Hooray!": seat == owner and complete,
                "Nice row!": rival and complete,
                "I wanted that!": took and lost_it(before, move, after, seat),
                "Yes!": took and seat == owner and lucky(before, move, after),
                "Lucky you!": took and rival and lucky(before, move, after),
                "Oh no!": seat == before.turn and not kept(before, move, after),
            }
            assert seat in computers and truths[text], text
            said[text] += 1
    assert len(said) >= 8 and 0.05 < said.total() / moves < 0.3


def test_a_reaction_does_not_depend_on_the_faces_still_hidden_in_the_stack():
    for before, _, after in games()[0].history():
        assert reaction(before, after, [1]) == reaction(redrawn(before, 1), redrawn(after, 2), [1])


def test_everybody_gets_a_true_compliment():
    kinds = set()
    for match in [
        *games(),
        wander(1, 4, moves=1),
        wander(1, 2, {"head_starts": [3, 0], "colours_to_win": 1, "row_length": 4}),
        *map(wander, range(2)),
    ]:
        for seat, text in enumerate(compliments(match.states)):
            own, kind = takes(match, seat), "Ran" if "one after another" in text else text.split()[0]
            fits = "".join("x" if kept(*take) else " " for take in own)
            rows = [at for at, colour in enumerate(COLOURS) if f" {colour} " in text]
            counts = {
                "Caught": max(max(state.scores) - state.scores[seat] for state in match.states),
                "Ran": max(map(len, fits.split()), default=0),
                "Was": sum(lucky(*take) for take in own),
                "Took": sum(any(lost_it(*take, other) for other in take[0].rivals(seat)) for take in own),
                "Spotted": sum(saw_a_fit(before, move, seat) for before, move, _ in own),
                "Put": sum(
                    after.rows[seat][row] - before.rows[seat][row]
                    for before, _, after in match.history()
                    for row in rows
                    if after.last.receiver == seat
                ),
            }
            if kind == "Waited":
                assert "x" not in fits
            else:
                assert int(re.search(r"\d+", text)[0]) == counts[kind] > 0, text
            assert kind != "Caught" or seat in match.state.winners
            kinds.add(kind)
    assert kinds == {*counts, "Waited"}


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_a_brief_hint_is_one_true_sentence_that_names_no_column(number):
    for state in games()[number].states[-16:-1]:
        view, me = state.view(), state.turn
        for move in view.legal():
            text, odds = explain_briefly(view, move, NAMES)
            assert text.count(".") == 1 and len(text) < 70 and not re.search(r"\b[a-f][1-6]\b", text + odds)
            assert (text, odds) == explain_briefly(redrawn(state, 1).view(), move, NAMES)
            after, face = state.play(move), "".join(re.findall(r"[a-z]+ \d(?=\.| f| w)", text))
            if text.startswith("It frees"):
                seats = [me] if text.endswith("you.") else set(state.team(me)) - {me}
                tops = (view.faces[c + 36 * (after.heights[c] - 1)] for s in seats for c in after.takeable(s))
                assert face in {str(each) for top in tops for each in top}
                assert any(
                    str(each) == face and state.rules.fits(each, state.rows[me]) for each in FACES.values()
                )
            elif "sure to win" in text and state.players == 2:
                assert forced(blanked(state).play(move), me, int(re.search(r"\d", text)[0]) - 1)
            elif text.startswith("Try your luck"):
                assert "%" in odds and not saw_a_fit(state, move, me)
            elif text.startswith("It fits your") and not state.held:
                assert {at for at, colour in enumerate(COLOURS) if colour in text} <= set(after.last.fits)


def test_the_reviews_moments_are_true():
    found = Counter()
    for match in games():
        evaluations = [
            MoveEvaluation(at, before.turn, "", "", (), 0, 0.5, kept(before, move, after))
            for at, (before, move, after) in enumerate(match.history())
            if move.startswith("take")
        ]
        lead, luck = sum_up(ReviewInput(match.states, match.moves, NAMES, 0, evaluations)).topics
        for finding in lead.findings:
            winner = match.state.winners[0]
            ahead = [
                all(state.scores[winner] > state.scores[rival] for rival in state.rivals(winner))
                for state in match.states[finding.cursor :]
            ]
            assert not ahead[0] and all(ahead[1:]) and NAMES[winner] in finding.text
        for finding in luck.findings:
            before, move, after = list(match.history())[finding.cursor]
            assert before.turn == 0 and lucky(before, move, after)
            assert any(f"a hidden {after.last.cube[at]}." in finding.text for at in after.last.fitting)
        found.update(lead=len(lead.findings), luck=len(luck.findings))
    assert min(found.values()) >= 10
