"""The computer players of Invasive Species, as the rest of the program meets them."""

from privet.core.advice import Adviser
from privet.hexes.bots.levels import choose
from privet.hexes.bots.review import judge
from privet.hexes.text.hints import explain

ADVISER = Adviser(choose=choose, explain=explain, judge=judge, unit="[6]s")
