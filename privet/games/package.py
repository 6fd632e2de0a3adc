"""The table that each game's `__init__.py` fills in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic

from privet.core.game import Game, S, V

if TYPE_CHECKING:
    from privet.core.campaign import Campaign
    from privet.core.engine import Engine
    from privet.core.game import TextUI
    from privet.core.puzzle import Puzzles
    from privet.gui.game.campaign_map import CampaignMap
    from privet.gui.game.content import ContentType
    from privet.gui.game.game_gui import GameGUI


@dataclass(frozen=True)
class GamePackage(Generic[S, V]):
    """Each entry is a function that imports one part of a game, so that a command loads only what it uses."""

    game: Callable[[], Game[S]]  # the rules
    engine: Callable[[], Engine[S, V]]  # computer players, hints and reviews
    text_ui: Callable[[], TextUI[V]]
    gui: Callable[[], GameGUI[S]]
    puzzles: Callable[[], Puzzles[S]] | None = None
    content_types: Callable[[], Sequence[ContentType]] = tuple  # what players can make in the workshop
    campaign: Callable[[], Campaign] | None = None
    campaign_map: Callable[[], CampaignMap] | None = None
