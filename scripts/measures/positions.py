"""The games that are measured."""

from dataclasses import replace
from typing import Any

from privet.core.match import Match
from privet.core.rng import Rng
from privet.games import deal, seated
from privet.games.hexes.rules.grid import iter_bits

TO_THE_END = 10_000  # moves


def new(game: str, players: int, seed: int = 1, **rules: object) -> Match[Any]:
    return deal(game, seated(game, ["human"] * players), rules, seed)


def at_random(match: Match[Any], rng: Rng) -> str:
    return match.automatic() or rng.pick(match.state.legal())


def played_out(match: Match[Any], moves: int = TO_THE_END) -> Match[Any]:
    rng = Rng("benchmark", match.setup.seed)
    while match.cursor < moves and not match.state.over:
        match.play(at_random(match, rng))
    return match


def full_map() -> Match[Any]:
    """The largest map with a piece on every hex: all 140 dice, and blocks on the rest."""
    match, rng = new("species", 4, radius=10, blocks=200), Rng("full")
    match.play("card 1")
    board = match.state.board
    for at, single in enumerate(rng.shuffled(iter_bits(board.land))):
        board = board.with_dice(at % 4, 1 + at // 4 % 6, single) if at < 140 else board.with_blocks(single)
    match.states[-1] = replace(match.state, board=board)
    return match
