"""Privet: players take cubes from a stack to build rows from 0 to 9."""

from __future__ import annotations

from typing import TYPE_CHECKING

from privet.games.package import GamePackage

if TYPE_CHECKING:
    from privet.core.campaign import Campaign
    from privet.core.engine import Engine
    from privet.core.game import Game, TextUI
    from privet.core.puzzle import Puzzles
    from privet.games.cubes.rules.state import State, View
    from privet.gui.game.campaign_map import CampaignMap
    from privet.gui.game.content import ContentType
    from privet.gui.game.game_gui import GameGUI


def _game() -> Game[State]:
    from privet.games.cubes.game import GAME

    return GAME


def _engine() -> Engine[State, View]:
    from privet.games.cubes.ai.engine import ENGINE

    return ENGINE


def _text_ui() -> TextUI[View]:
    from privet.games.cubes.text.text_ui import TEXT_UI

    return TEXT_UI


def _gui() -> GameGUI[State]:
    from privet.games.cubes.gui.game_gui import GUI

    return GUI


def _puzzles() -> Puzzles[State]:
    from privet.games.cubes.puzzles.puzzles import PUZZLES

    return PUZZLES


def _content_types() -> tuple[ContentType, ...]:
    from privet.games.cubes.gui.workshop.content_types import CONTENT_TYPES

    return CONTENT_TYPES


def _campaign() -> Campaign:
    from privet.games.cubes.tour import TOUR

    return TOUR


def _campaign_map() -> CampaignMap:
    from privet.games.cubes.gui.garden import GARDEN

    return GARDEN


PACKAGE = GamePackage(_game, _engine, _text_ui, _gui, _puzzles, _content_types, _campaign, _campaign_map)
