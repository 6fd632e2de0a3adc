"""Each game's computer players, by the game's name. They load on first use, to keep the start quick."""

from importlib import import_module

from privet.core.advice import Adviser

_MODULES = {"privet": "privet.cubes.bots.adviser", "species": "privet.hexes.bots.adviser"}


def adviser(game: str) -> Adviser:
    found: Adviser = import_module(_MODULES[game]).ADVISER
    return found
