"""Imports point one way and never in a circle, and shared code knows no game."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from privet.games import GAMES
from tests.folders import ROOT

FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for path in sorted((ROOT / "privet").rglob("*.py"))
}
GAME_FOLDERS = {"cubes", "hexes"}
BASE = {"core", "i18n"}
MODEL = BASE | {"games", "storage", "referee"}
TOOLKIT = {"gui.toolkit", "gui.scene", "gui.game"}
# For each layer, the layers and single modules that it may import.
MAY_IMPORT = {
    **dict.fromkeys(BASE, BASE),
    **dict.fromkeys(TOOLKIT, BASE | TOOLKIT | {"referee.worker"}),
    "gui": set(),
    "gui.render": BASE | TOOLKIT,
    "gui.screens": MODEL | TOOLKIT,
    "gui.platform": MODEL | TOOLKIT | {"gui.render", "gui.screens"},
    **{f"games.{folder}": BASE for folder in GAME_FOLDERS},
    **{f"games.{folder}.gui": BASE | TOOLKIT | {f"games.{folder}"} for folder in GAME_FOLDERS},
    "games": BASE | {"gui.game"} | {f"games.{folder}" for folder in GAME_FOLDERS},
    "storage": BASE | {"games"},
    "referee": MODEL,
    "api": MODEL,
    "cli": MODEL | {"gui.platform", "gui.screens"},
    "__main__": {"cli"},
}


def layer_of(module):
    name = module.removeprefix("privet.")
    return max((layer for layer in MAY_IMPORT if f"{name}.".startswith(f"{layer}.")), key=len)


def imports(module):
    """Wherever they stand: at the top, in a function, or for types alone."""
    for node in ast.walk(FILES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in names)


@pytest.mark.parametrize("module", sorted(FILES.keys() - {"privet"}))
def test_imports_point_one_way(module):
    own = layer_of(module)
    # A game's `__init__.py` is its table, which also names the game's GUI.
    is_table = module.removeprefix("privet.games.") in GAME_FOLDERS
    allowed = {own, *MAY_IMPORT[own], *([f"{own}.gui", "gui.game", "games.package"] if is_table else [])}
    for name in imports(module):
        library, _, inside = name.partition(".")
        assert library != "pyglet" or own in ("gui.platform", "gui.render")
        if library == "privet":
            assert {layer_of(name), inside} & allowed, name


def test_no_imports_run_in_a_circle():
    order = TopologicalSorter({module: FILES.keys() & imports(module) for module in FILES}).static_order()
    assert set(order) == set(FILES)


def test_no_shared_file_compares_a_games_name():
    for module, tree in FILES.items():
        if not module.startswith("privet.games"):
            tests = (
                node for node in ast.walk(tree) if isinstance(node, ast.Compare | ast.Dict | ast.Subscript)
            )
            texts = {
                each.value for node in tests for each in ast.walk(node) if isinstance(each, ast.Constant)
            }
            assert not texts & set(GAMES), module


@pytest.mark.parametrize(
    "command", ["show {}", "hint {}", "simulate --games 1 --players easy,easy --game {.stem}"]
)
@pytest.mark.parametrize("game", GAMES)
def test_commands_without_a_window_load_no_gui(command, game):
    record = Path("tests", "fixtures", f"{game}.json")
    words = command.format(record).split()
    program = f"import sys, privet.cli; assert not privet.cli.main({words}); print(*sys.modules)"
    loaded = (
        subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).splitlines()[-1].split()
    )
    assert "privet.games" in loaded
    assert not [name for name in loaded if re.match(r"pyglet|privet.*\.gui", name)]
