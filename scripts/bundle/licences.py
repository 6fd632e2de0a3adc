"""The licences of everything that a package holds."""

import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")


def _with_dependencies(name: str) -> set[str]:
    needs = map(Requirement, metadata.requires(name) or [])
    wanted = (need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""}))
    return {name.lower()}.union(*map(_with_dependencies, wanted))


def _of_python() -> list[Path]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return [file for place in places for file in sorted(place.glob("LICENSE*.txt"))]


def _of_package(name: str) -> list[Path]:
    return [Path(file.locate()) for file in metadata.files(name) or [] if _LICENCE.search(file.as_posix())]


def gather() -> str:
    """All the licences as one text, ours first. PyInstaller's covers the bootloader that it adds."""
    version = metadata.version
    sources = {f"Privet {version('privet')}, and its typefaces": _of_package("privet")}
    sources[f"Python {sys.version.split()[0]}"] = _of_python()
    for name in sorted(_with_dependencies("privet") - {"privet"} | {"pyinstaller"}):
        sources[f"{name} {version(name)}"] = _of_package(name)
    parts = []
    for title, files in sources.items():
        if not files:
            sys.exit(f"Found no licence for {title}, so it cannot be passed on.")
        parts.append(f"{'=' * 79}\n{title}\n{'=' * 79}")
        parts += [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]
    return "\n\n".join(parts) + "\n"
