from privet.games import PACKAGES
from privet.games.package import GamePackage


def _game():
    from tests.games.stones.game import GAME

    PACKAGES.setdefault(GAME.name, PACKAGE)  # a test adds Stones to its own process, but not to a worker
    return GAME


def _engine():
    from tests.games.stones.ai.engine import ENGINE

    return ENGINE


def _text_ui():
    from tests.games.stones.text.text_ui import TEXT_UI

    return TEXT_UI


def _gui():
    from tests.games.stones.gui.game_gui import GUI

    return GUI


PACKAGE = GamePackage(_game, _engine, _text_ui, _gui)
