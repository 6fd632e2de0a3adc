"""Matches for tests to start from."""

from privet.core.options import parse_rules
from privet.core.rng import Rng
from privet.games import GAMES, deal, seated
from privet.games.cubes.rules.options import OPTIONS
from privet.games.hexes.maps.shaped import map_files

HOUSE_RULES = [name for name, option in OPTIONS.items() if option.house]


def privet_mix(seed):
    rng = Rng("privet mix", seed)
    names = [name for name in HOUSE_RULES if rng.below(2)]
    rules = [f"{name}={rng.pick(OPTIONS[name].span or [True])}" for name in names]
    return "privet", 2 + rng.below(3), f"colours_to_win={2 + rng.below(5)}", *rules


def species_mix(seed):
    rng = Rng("species mix", seed)
    lands = [f"map={name}" for name in map_files()] + [f"radius={radius}" for radius in (4, 7, 10)]
    hazards = [f"{name}={rng.pick(['off', 2, 3, 4])}" for name in ("rivalry", "blight")]
    blocks = f"blocks={15 + rng.below(20)}"
    return "species", 1 + seed % 4, "cards=chance", rng.pick(lands), blocks, *hazards


def table(game="privet", players=None, *rules, seed=1):
    """`players` is a number of people or a list of kinds; rules are written as for --rule."""
    players = players or GAMES[game].seats[0]
    kinds = ["human"] * players if isinstance(players, int) else players
    return deal(game, seated(game, kinds), parse_rules(GAMES[game].options, rules), seed)


def any_move(match):
    """A seeded choice among the legal moves, short of giving up."""
    moves = [move for move in match.state.legal() if move != "stop"]
    return match.automatic() or Rng(match.setup.seed, match.cursor).pick(moves)


def play_on(match, moves=20_000):
    for _ in range(moves):
        if match.state.over:
            break
        match.play(any_move(match))
    return match
