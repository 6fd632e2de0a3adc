"""The computer players of Invasive Species, as the rest of the program meets them."""

from privet.core.advice import Adviser, WindDown
from privet.hexes.bots import wind_down
from privet.hexes.bots.levels import choose
from privet.hexes.bots.review import judge
from privet.hexes.text import winding
from privet.hexes.text.hints import explain

ADVISER = Adviser(
    choose=choose,
    explain=explain,
    judge=judge,
    unit="[6]s",
    wind_down=WindDown(wind_down.choose, winding.refusal, wind_down.due, winding.promise),
)
