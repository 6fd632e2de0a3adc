"""Privet's computer players, as the rest of the program meets them."""

from privet.core.advice import Adviser
from privet.cubes.bots.levels import choose
from privet.cubes.bots.review import judge
from privet.cubes.text.hints import explain

ADVISER = Adviser(choose=choose, explain=explain, judge=judge, unit="turns")
