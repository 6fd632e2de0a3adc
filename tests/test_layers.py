"""Imports point one way, and only `app` and `render` know pyglet."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "privet"
LAYERS = [
    {"core"},
    {"cubes", "hexes"},
    {"games"},
    {"advisers"},
    {"simulation"},
    {"tally"},
    {"home"},
    {"ui"},
    {"render"},
    {"app"},
    {"cli"},
    {"__init__", "__main__", "api"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize(
    "path", sorted(PACKAGE.rglob("*.py")), ids=lambda path: str(path.relative_to(PACKAGE))
)
def test_imports_point_one_way(path):
    own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
    for first, *rest in imports(path):
        if first == "pyglet":
            assert own in ("app", "render")
        if first == "privet" and rest[0] != own:
            assert DEPTH[rest[0]] < DEPTH[own], f"{own} imports {rest[0]}"
