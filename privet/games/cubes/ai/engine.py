"""Privet's engine: moves, hints and the review."""

from privet.core.engine import Engine
from privet.games.cubes.ai.levels import choose
from privet.games.cubes.ai.review import judge
from privet.games.cubes.text.hints import explain, explain_briefly
from privet.games.cubes.text.review import sum_up

ENGINE = Engine(
    choose=choose,
    explain=explain,
    judge=judge,
    sum_up=sum_up,
    explain_briefly=explain_briefly,
)
