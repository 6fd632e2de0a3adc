"""What kind of pick a move was, and what the computers say about it. All of it is public knowledge."""

from collections.abc import Collection, Iterator
from enum import Enum, auto

from privet.core.rng import Rng
from privet.games.cubes.rules.position import Position
from privet.i18n.language import N_, tr


class Pick(Enum):
    SURE = auto()  # a face that the taker could see fits
    LUCKY = auto()  # no such face fits, but a hidden one does
    MISS = auto()  # nothing fits the taker's rows


def _showed_a_fit(before: Position, after: Position, player: int) -> bool:
    """Return whether this player could see that the cube just taken fits their rows."""
    assert after.last
    masked, cube = before.rules.masked(before.side(player)), after.last.cube
    return any(at != masked and before.rules.fits(cube[at], before.rows[player]) for at in after.last.showing)


def pick_of(before: Position, after: Position) -> Pick:
    """Classify the move between two positions, which must be one that takes a cube."""
    assert after.last
    if not after.last.fits or after.last.receiver != after.last.taker:
        return Pick.MISS
    return Pick.SURE if _showed_a_fit(before, after, after.last.taker) else Pick.LUCKY


def rivals_who_wanted(before: Position, after: Position) -> list[int]:
    """Return the rivals who could have taken this cube, saw that it fits, and have now lost it."""
    taken = after.last
    assert taken
    return [
        rival
        for rival in before.rivals(taken.taker)
        if rival not in before.team(taken.receiver)
        and taken.column in before.takeable(rival)
        and _showed_a_fit(before, after, rival)
    ]


def reaction(before: Position, after: Position, computers: Collection[int]) -> tuple[int, str] | None:
    """Return a computer's seat and what it says about a move. Most moves get no reaction."""
    rng = Rng("reaction", after.heights, after.rows)
    for seats, text, chance in _occasions(before, after):
        speakers = [seat for seat in seats if seat in computers]
        if speakers and rng.fraction() < chance:
            return rng.pick(speakers), tr(text)
    return None


def _occasions(before: Position, after: Position) -> Iterator[tuple[Collection[int], str, float]]:
    """Yield who has a reason to speak, what they would say, and how often. The best reason comes first."""
    taken = after.last
    if not taken or taken == before.last:
        return
    owner, rivals = taken.receiver, before.rivals(taken.receiver)
    if after.over:
        if after.to_go(owner) == 0:
            yield rivals, N_("Well played!"), 1
        return
    if after.to_go(owner) == 1 < before.to_go(owner):
        yield rivals, N_("Uh-oh!"), 1
        yield [owner], N_("One more!"), 1
    if taken.row is not None and after.rules.complete(after.rows[owner][taken.row]):
        yield [owner], N_("Hooray!"), 1
        yield rivals, N_("Nice row!"), 1
    if before.held:
        return
    yield rivals_who_wanted(before, after), N_("I wanted that!"), 0.5
    pick = pick_of(before, after)
    if pick is Pick.LUCKY:
        yield [owner], N_("Yes!"), 0.25
        yield rivals, N_("Lucky you!"), 0.25
    elif pick is Pick.MISS:
        yield [taken.taker], N_("Oh no!"), 0.1
