"""Random games with random cards, for properties."""

from hypothesis import strategies as st

from privet.core.rng import Rng
from privet.games import deal, seated
from privet.games.hexes.ai import levels
from privet.games.hexes.ai.engine import ENGINE
from privet.games.hexes.rules.grid import hexes
from tests.core.playing import play_on, table
from tests.games.hexes.inventing import invented_game

NAMES = ("Ann", "Bo", "Cy", "Di")


def random_game(seed, moves=250):
    rng = Rng("random game", seed)
    if seed % 3 == 1:
        return play_on(invented_game(seed, ["human"] * (1 + seed % 4), radius=5, blocks=30), moves)
    hazards = (f"{name}={rng.pick(['off', 'off', 2, 3, 4])}" for name in ("rivalry", "blight"))
    cards = ["cards=chance"] * bool(seed % 3)
    return play_on(
        table("species", 1 + seed % 4, *cards, "radius=5", "blocks=30", *hazards, seed=seed), moves
    )


def random_seasons_game(seed):
    """A whole game on a drawn island, with the printed cards, other shipped cards or invented ones."""
    rng, kinds = Rng("random seasons", seed), ["human"] * (1 + seed % 4)
    rules = {"seasons": 2 + rng.below(3), "choice": 2 + rng.below(2), "blight": rng.pick([None, None, 3])}
    if seed % 3 == 1:
        return play_on(invented_game(seed, kinds, **rules))
    rules |= {"cards": "chance"} if seed % 3 else {}
    return play_on(deal("species", seated("species", kinds), rules, seed))


def played_out(match, level=None, style=None):
    """By the computers at the table, or else with every seat at this level or in this style."""
    while not match.state.over:
        assert match.state.flips < 600
        view, bot = match.state.view(), level or match.player.bot
        match.play(match.automatic() or (levels.move(view, style) if style else ENGINE.choose(view, bot)))
    return match


def follow_plan(state, plan):
    """Every position on the way to the end of a solo season, when a plan is played as checked moves."""
    states = [state]

    def play(move):
        states.append(states[-1].play(move))

    for turn in plan.turns:
        if not states[-1].card:
            play(f"choose {turn.card.number}")
        for each in turn.placements:
            if each not in states[-1].placed:
                play(each.move)
        if not states[-1].thinning:
            play("done")
        while states[-1].thinning:
            play(f"remove {hexes(levels.next_removal(states[-1], turn.thinned))[0]}")
    return states


def decisions(match, most):
    """Some positions in which there is something to place, spread over the game."""
    states = [state for state in match.states if not state.over and state.placements()]
    return Rng("decisions", match.setup.seed).shuffled(states)[:most]


GAMES = st.integers(0, 9999).map(random_game)
SHIPPED_GAMES = st.integers(0, 9999).filter(lambda seed: seed % 3 != 1).map(random_game)  # no invented card
SEASONS_GAMES = st.integers(0, 9999).map(random_seasons_game)
