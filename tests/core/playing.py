"""Matches for tests to start from."""

from privet.core.chance import Chance
from privet.core.options import parse_rules
from privet.games import GAMES, deal, seated


def table(game="privet", players=None, *rules, seed=1):
    """`players` is a number of people or a list of kinds; rules are written as for --rule."""
    players = players or GAMES[game].seats[0]
    kinds = ["human"] * players if isinstance(players, int) else players
    return deal(game, seated(game, kinds), parse_rules(GAMES[game].options, rules), seed)


def any_move(match):
    """A seeded choice among the legal moves, short of giving up."""
    moves = [move for move in match.state.legal() if move != "stop"]
    return match.automatic() or Chance(match.setup.seed, match.cursor).pick(moves)


def play_on(match, moves=20_000):
    for _ in range(moves):
        if match.state.over:
            break
        match.play(any_move(match))
    return match
