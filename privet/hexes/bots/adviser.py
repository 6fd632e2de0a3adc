"""The computer players of Invasive Species, as the rest of the program meets them."""

from privet.core.advice import Adviser, WindDown
from privet.core.language import later
from privet.hexes.bots import wind_down
from privet.hexes.bots.levels import choose
from privet.hexes.bots.review import judge, judge_waves
from privet.hexes.text.hints import explain
from privet.hexes.text.summary import sum_up
from privet.hexes.text.wind_down import promise, refusal

ADVISER = Adviser(
    choose=choose,
    explain=explain,
    judge=judge,
    unit=later("[6]s"),
    sum_up=sum_up,
    judge_stretches=judge_waves,
    wind_down=WindDown(wind_down.choose, refusal, wind_down.due, promise),
)
