"""Invasive Species: players spread dice over a hex map, card by card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from privet.games.package import GamePackage

if TYPE_CHECKING:
    from privet.core.campaign import Campaign
    from privet.core.engine import Engine
    from privet.core.game import Game, TextUI
    from privet.core.puzzle import Puzzles
    from privet.games.hexes.rules.state import State
    from privet.gui.game.campaign_map import CampaignMap
    from privet.gui.game.content import ContentType
    from privet.gui.game.game_gui import GameGUI


def _game() -> Game[State]:
    from privet.games.hexes.game import GAME

    return GAME


def _engine() -> Engine[State, State]:
    from privet.games.hexes.ai.engine import ENGINE

    return ENGINE


def _text_ui() -> TextUI[State]:
    from privet.games.hexes.text.text_ui import TEXT_UI

    return TEXT_UI


def _gui() -> GameGUI[State]:
    from privet.games.hexes.gui.game_gui import GUI

    return GUI


def _puzzles() -> Puzzles[State]:
    from privet.games.hexes.puzzles.puzzles import PUZZLES

    return PUZZLES


def _content_types() -> tuple[ContentType, ...]:
    from privet.games.hexes.gui.workshop.content_types import CONTENT_TYPES

    return CONTENT_TYPES


def _campaign() -> Campaign:
    from privet.games.hexes.voyage import VOYAGE

    return VOYAGE


def _campaign_map() -> CampaignMap:
    from privet.games.hexes.gui.sea_chart import SEA_CHART

    return SEA_CHART


PACKAGE = GamePackage(_game, _engine, _text_ui, _gui, _puzzles, _content_types, _campaign, _campaign_map)
