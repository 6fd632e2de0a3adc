"""The moves, hints and reviews that Invasive Species offers to the rest of the program."""

from privet.core.engine import Autoplay, Engine
from privet.games.hexes.ai import wind_down
from privet.games.hexes.ai.levels import choose
from privet.games.hexes.ai.medals import medal
from privet.games.hexes.ai.review import judge, judge_season
from privet.games.hexes.ai.wind_down import offer, promise, refusal
from privet.games.hexes.text.hints import explain
from privet.games.hexes.text.summary import sum_up

ENGINE = Engine(
    choose=choose,
    explain=explain,
    judge=judge,
    sum_up=sum_up,
    judge_stretches=judge_season,
    medal=medal,
    autoplay=Autoplay("wind down", wind_down.choose, refusal, offer, promise),
)
