"""The desk for a match."""

from typing import Any

from privet.app.desks.desk import Desk
from privet.app.desks.map_desk import MapDesk
from privet.app.desks.stack_desk import StackDesk
from privet.core.match import Match
from privet.home.settings import Settings
from privet.ui.map_table import MapTable
from privet.ui.stack_table import StackTable


def desk_for(match: Match[Any], settings: Settings) -> Desk[Any]:
    if match.game.name == "privet":
        return StackDesk(StackTable(match, settings))
    return MapDesk(MapTable(match, settings))
