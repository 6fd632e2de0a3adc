"""Privet's computer players, as the rest of the program meets them."""

from privet.core.advice import Adviser
from privet.core.language import later
from privet.cubes.bots.levels import choose
from privet.cubes.bots.review import judge
from privet.cubes.text.hints import explain
from privet.cubes.text.summary import sum_up

ADVISER = Adviser(choose=choose, explain=explain, judge=judge, unit=later("turns"), sum_up=sum_up)
