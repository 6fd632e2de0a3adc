"""Loading a record of the usual length, and one ten times as long."""

from statistics import median

from measures.bench import empty_home, timed
from measures.positions import at_random, new, played_out
from privet.core.rng import Rng
from privet.games import load


def _loading(moves: int, idle: int) -> tuple[int, float]:
    """For the first `idle` moves nothing is placed, so that the game lasts."""
    match, rng = new("species", 1), Rng("long")
    while match.cursor < idle or match.state.card:
        match.play("done" if match.state.card else match.state.legal()[0])
    while match.cursor < moves and not match.state.over:
        match.play(at_random(match, rng))
    with empty_home() as home:
        (path := home / "long.json").write_text(match.record.dumps(), encoding="utf-8")
        return match.cursor, median(timed(lambda: load(path)) for _ in range(15))


def run() -> None:
    usual = played_out(new("species", 1)).cursor
    (few, short), (many, long) = _loading(usual, 0), _loading(10 * usual, 9 * usual)
    print(
        f"Loading {few} moves: {short:.1f} ms; {many} moves: {long:.1f} ms; "
        f"a move costs {long / many / (short / few):.2f} times as much"
    )
