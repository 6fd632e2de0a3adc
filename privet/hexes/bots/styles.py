"""What each level cares about. Every weight is counted in [6]s on the map."""

from typing import NamedTuple


class Style(NamedTuple):
    honeycomb: bool = True  # keeps every third hex empty, for the [6]s around it to share
    promise: tuple[float, ...] = (0.03, 0.05, 0.12, 0.2, 0.45)  # of each site within reach of a [1] to a [5]
    upkeep: tuple[float, ...] = (0.0, 0.15, 0.05, 0.02, 0.1)  # the cost of each [1] to [5]
    site: float = 0.4  # a hex where a [6] may yet stand
    rate: float = 1.5  # the [6]s that one block can be turned into
    dump: float = 0.5  # the sites lost to each block that has no harmless hex to go to
    block: float = 0.05  # the cost of a block
    risk: float = 0.8  # a [6] that card 6 would remove, while passing dice crowd it
    rival: float = 0.5  # the rivals' [6]s, on average
    pace: float = 4.0  # cards for each block; a slower game is hurried on
    whim: float = 0.0  # how far chance may sway the worth of a placement


STYLES = {
    "easy": Style(honeycomb=False, site=0, risk=0, rival=0, pace=0, whim=1.0),
    "normal": Style(honeycomb=False, site=0, pace=0, whim=0.01),
    "hard": Style(),
    "expert": Style(),
}
