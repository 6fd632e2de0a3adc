"""Imports point one way and never in a circle, and shared code knows no game."""

import ast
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
GAME_FOLDERS = {game.package.split(".")[1] for game in GAMES.values()}
SHARED = {"core", "games", "storage", "referee"}
MAY_IMPORT = {
    "core": set(),
    "ui": {"core"},
    "render": {"core", "ui"},
    **{folder: {"core", "ui"} for folder in GAME_FOLDERS},
    "games": {"core", *GAME_FOLDERS},
    "storage": {"core", "games"},
    "referee": SHARED,
    "api": SHARED,
    "app": SHARED | {"ui", "render"},
    "cli": SHARED | {"app"},
    "__main__": {"cli"},
}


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
    _, own, *inside = module.split(".")
    for first, *rest in (name.split(".") for name in imports(module)):
        assert first != "pyglet" or own in ("app", "render")
        if first == "privet":
            assert rest[0] == own or rest[0] in MAY_IMPORT[own]
            if own in GAME_FOLDERS and inside[:1] != ["view"]:
                assert "ui" not in rest and "view" not in rest


def test_no_imports_run_in_a_circle():
    order = TopologicalSorter({module: FILES.keys() & imports(module) for module in FILES}).static_order()
    assert set(order) == set(FILES)


def test_no_shared_file_compares_a_games_name():
    for module, tree in FILES.items():
        if not {*GAME_FOLDERS, "games"} & set(module.split(".")):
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
def test_commands_without_a_window_load_no_view(command, game):
    record = Path("tests", "fixtures", f"{game}.json")
    words = command.format(record).split()
    program = f"import sys, privet.cli; assert not privet.cli.main({words}); print(*sys.modules)"
    loaded = (
        subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).splitlines()[-1].split()
    )
    assert "privet.games" in loaded
    assert not [name for name in loaded if name.startswith(("pyglet", "privet.ui")) or ".view" in name]


@pytest.mark.parametrize("folder", sorted(GAME_FOLDERS))
def test_the_games_have_one_shape(folder):
    shape = {
        "": "game rules options foresight",
        "bots": "adviser levels search review",
        "text": "teller words prompt diagram hints remarks summary",
        "puzzles": "puzzles goal finding",
        "view": "view controller model panels beats marks card setup rules_page lesson",
    }
    wanted = {Path(part, f"{name}.py") for part, names in shape.items() for name in names.split()}
    assert not [path for path in wanted if not (ROOT / "privet" / folder / path).exists()]
