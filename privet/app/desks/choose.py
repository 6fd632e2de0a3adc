"""The desk for a match."""

from typing import Any

from privet.core.match import Match
from privet.cubes.view.controller import StackController
from privet.cubes.view.panels import StackPanels
from privet.hexes.view.controller import MapController
from privet.hexes.view.panels import MapPanels
from privet.storage.settings import Settings
from privet.ui.panels import Panels


def desk_for(match: Match[Any], settings: Settings) -> Panels[Any]:
    if match.game.name == "privet":
        return StackPanels(StackController(match, settings))
    return MapPanels(MapController(match, settings))
