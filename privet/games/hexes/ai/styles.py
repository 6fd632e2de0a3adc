"""What each level cares about. Every weight is counted in [6]s on the map."""

from typing import NamedTuple


class PlayStyle(NamedTuple):
    promise: tuple[float, ...] = (0.03, 0.05, 0.12, 0.2, 0.45)  # a site within reach of a [1] to a [5]
    upkeep: tuple[float, ...] = (0.05, 0.2, 0.05, 0.02, 0.15)  # the cost of each [1] to [5]
    claim: tuple[float, ...] = (0,) * 5  # the worth of each at a table, where it holds ground
    sprawl: float = 0.0  # the cost of each empty hex beside one's [6]s, which sharing keeps down
    cushion: float = 0.0  # a [6] with room to spare
    risk: float = 0.8  # a [6] that passing dice crowd, should card 6 come before they go
    rival: float = 0.5  # the rivals' [6]s, on average
    pace: float = 0.0  # cards allowed for each block; a slower game is hurried on
    whim: float = 0.01  # how far chance may sway the worth of a placement
    thrifty: bool = False  # it never plants a [6] in vain
    work: int = 0  # for each search for a plan, in a solo game; 0 for no plan. A decision may need two
    learned: bool = False  # it knows the openings of the printed game and the short one


_TUNED = PlayStyle(
    promise=(0.09, 0.09, 0.28, 0.25, 0.75),
    upkeep=(0.01, 0.1, 0.01, 0.01, 0.01),
    sprawl=0.07,
    cushion=0.25,
    risk=1.1,
    pace=0.7,
    thrifty=True,
)
STYLES = {
    "easy": PlayStyle(risk=0, rival=0, whim=2.5),
    "normal": PlayStyle(),
    "hard": _TUNED._replace(claim=(0, 0.09, 0, 0, 0), work=24_000),
    "expert": _TUNED._replace(claim=(0.11, 0.25, 0.11, 0.03, 0), work=260_000, learned=True),
}
# Among three or four, a game is over after a few waves, so ground and the rivals' [6]s count for far more.
_EXPERT_IN_A_CROWD = _TUNED._replace(
    promise=(0.1, 0.04, 0.35, 0.25, 1.5),
    claim=(-0.1, 0.48, 0.15, 0.2, -0.13),
    sprawl=0.035,
    cushion=0.04,
    risk=1.9,
    rival=1.8,
)


def style_of(level: str, players: int) -> PlayStyle:
    return _EXPERT_IN_A_CROWD if level == "expert" and players > 2 else STYLES[level]
