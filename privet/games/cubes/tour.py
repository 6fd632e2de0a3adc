"""The garden tour: eight short games against the computers. docs/privet-computers.md has figures."""

from privet.core.campaign import Campaign, Rules, Stop
from privet.core.rng import Rng
from privet.games.cubes.rules.options import OPTIONS
from privet.i18n.language import N_

_LOSSES_BEFORE_HEAD_START = 2


def _stop(name: str, rival: str, rows: int, length: int) -> Stop:
    return Stop(name, {"colours_to_win": rows, "row_length": length}, rival)


def _house_rules(rules: Rules, previous: Rules, rng: Rng) -> list[Rules]:
    """A house rule lasts for one stop, and is not offered for the next."""
    names = [name for name, option in OPTIONS.items() if option.house and name not in {*rules, *previous}]
    if rules["colours_to_win"] == 1:
        names = [name for name in names if name != "extra_turn"]  # the first complete row ends the game
    return [{name: OPTIONS[name].usual} for name in rng.shuffled(names)[:3]]


def _head_start(stop: Stop, losses: int) -> int:
    """One cube for each loss, while every row still needs two."""
    most: int = stop.rules["row_length"] - 2
    return min(losses, most) if losses >= _LOSSES_BEFORE_HEAD_START else 0


TOUR = Campaign(
    title=N_("Garden tour"),
    stops=(
        _stop(N_("The gate"), "easy", 1, 4),
        _stop(N_("Strawberries"), "easy", 1, 6),
        _stop(N_("Carrots"), "normal", 1, 6),
        _stop(N_("The pond"), "normal", 2, 5),
        _stop(N_("Sunflowers"), "normal", 3, 4),
        _stop(N_("Toadstools"), "hard", 2, 6),
        _stop(N_("Apple trees"), "hard", 3, 5),
        _stop(N_("The old oak"), "expert", 2, 6),
    ),
    offer=_house_rules,
    prompt=N_("Choose a house rule"),
    handicap=_head_start,
)
