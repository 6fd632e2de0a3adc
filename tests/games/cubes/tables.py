"""Positions for the tests: drawn by hand, or reached by seeded play."""

from dataclasses import replace

from hypothesis import strategies as st

from privet.core.rng import Rng
from privet.games import deal, seated
from privet.games.cubes.ai.levels import choose
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.options import OPTIONS, Rules
from privet.games.cubes.rules.pieces import FACES, read_cube, write_cube
from privet.games.cubes.rules.state import State

NAMES = ("Ann", "Bo", "Cy", "Di")
DUD = "r5 o5 y5 g5 b5 p5"
HOUSE_RULES = {name: option.usual for name, option in OPTIONS.items() if option.house}


def table(rows=("000000", "000000"), heights=None, cubes=None, first=0, **rules):
    """Rows are six lengths (X is ten), heights are drawn with north on top, and `cubes` are by column.

    A list for a column goes from its top cube down. All other cubes are nothing but fives.
    """
    lines = reversed(heights.split()) if heights else ()
    levels = tuple(int(height.replace(".", "0")) for line in lines for height in line) or stack.FULL
    levels += (0,) * (stack.COLUMNS - len(levels))
    dealt = [read_cube(DUD)] * stack.CUBES
    for name, pile in (cubes or {}).items():
        for depth, cube in enumerate([pile] if isinstance(pile, str) else pile):
            dealt[stack.top_cell(levels, column(name)) - stack.COLUMNS * depth] = read_cube(cube)
    lengths = tuple(tuple("0123456789X".index(length) for length in row) for row in rows)
    return State(rules=Rules(**rules), rows=lengths, heights=levels, deal=tuple(dealt), first=first)


def column(name):
    return stack.COLUMN_NAMES.index(name)


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def takes(state):
    return {move.removeprefix("take ") for move in state.legal()}


def wander(seed, players=2, rules=None, moves=1000):
    """A match after so many moves by chance."""
    match, rng = deal("privet", seated("privet", ["human"] * players), rules, seed), Rng(seed)
    while match.cursor < moves and not match.state.over:
        match.play(rng.pick(match.state.legal()))
    return match


def played_out(seed, players, rules, level):
    """A whole match between computers of one level."""
    match = deal("privet", seated("privet", [level] * players), rules, seed)
    while not match.state.over:
        match.play(choose(match.state.view(), level))
    return match


def odd_set(seed=0):
    """A set in which colours and digits repeat on a cube."""
    rng, faces = Rng(seed), list(FACES.values())
    cubes = [write_cube([rng.pick(faces) for _ in range(6)]) for _ in range(stack.CUBES)]
    return {"name": "odd", "cubes": cubes}


def redrawn(state, seed):
    """The same table, with every face that the mover cannot see drawn afresh."""
    rng, faces = Rng(seed, "redraw"), list(FACES.values())
    side = state.side(state.turn)
    away = {2: 4, 3: 5, 4: 2, 5: 3}[side] if state.rules.own_side else None
    seen = {(cell, at) for cell in stack.cells(state.heights) for at in stack.showing(state.heights, cell)}
    cubes = [
        [face if (cell, at) in seen and at != away else rng.pick(faces) for at, face in enumerate(cube)]
        for cell, cube in enumerate(state.deal)
    ]
    return replace(state, deal=tuple(map(tuple, cubes)))


rule_mixes = st.fixed_dictionaries(
    {},
    optional={
        name: st.sampled_from(option.span) if option.span else st.just(True)
        for name, option in OPTIONS.items()
        if option.house or (option.span and not option.per_seat)
    }
    | {"cube_set": st.builds(odd_set, st.integers(0, 9))},
).filter(lambda rules: not (rules.get("extra_turn") and rules.get("colours_to_win") == 1))


@st.composite
def matches(draw, moves=None):
    players, rules = draw(st.integers(2, 4)), dict(draw(rule_mixes))
    racks = 2 if players == 4 and draw(st.booleans()) else players
    if racks < players:
        rules["teams"] = True
    if draw(st.booleans()):
        lent = [draw(st.integers(0, rules.get("row_length", 10) - 1)) for _ in range(racks)]
        rules["head_starts"] = lent * (players // racks)
    return wander(draw(st.integers(0, 10**6)), players, rules, draw(st.integers(0, moves)) if moves else 1000)
