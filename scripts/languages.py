"""Bring every catalogue in line with the sentences in the source. Name a code to begin a new language."""

import argparse
import ast
import io
import re
import tomllib
from pathlib import Path

from babel.messages import Catalog, pofile

from privet.games.hexes.maps.shaped import load_map
from privet.i18n.language import NAMES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "languages"
_TEXTS = {"tr": 1, "N_": 1, "trn": 2, "trc": 2}  # how many of each function's arguments are text
# Babel fills the headers that nobody has set with made-up names and dates.
_PLACEHOLDER = re.compile(rb'^"[\w-]+: .*(EMAIL@ADDRESS|LL@li\.org|YEAR-MO-DA).*\n', re.MULTILINE)
_COMMENT = "# Translators:"


def english() -> Catalog:
    """Collect the English messages. Babel's own extractor misses calls inside f-strings on Python 3.11."""
    catalogue = Catalog(project="Privet")
    for path in sorted((ROOT / "privet").rglob("*.py")):
        source, place = path.read_text(encoding="utf-8"), [(path.relative_to(ROOT).as_posix(), 0)]
        lines = source.split("\n")
        calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            given = call.args[: _TEXTS.get(name, 0)]
            texts = [str(each.value) for each in given if isinstance(each, ast.Constant)]
            if texts and len(texts) == len(given):
                context = texts.pop(0) if name == "trc" else None
                comments = lines[call.lineno - 2].partition(_COMMENT)[2].strip()
                message = tuple(texts) if name == "trn" else texts[0]
                catalogue.add(
                    message, None, place, auto_comments=[comments] * bool(comments), context=context
                )
    for path in sorted(ROOT.glob("assets/cards/*.toml")):
        name = tomllib.loads(path.read_text(encoding="utf-8"))["name"]
        catalogue.add(name, auto_comments=["The name of a card."], context=NAMES)
    for path in sorted(ROOT.glob("assets/maps/*.txt")):
        catalogue.add(load_map(str(path))["name"], auto_comments=["The name of a map."], context=NAMES)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    pofile.write_po(data := io.BytesIO(), catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(_PLACEHOLDER.sub(b"", data.getvalue()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="such as it, or pt_BR")
    template = english()
    for path in {*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in parser.parse_args().new)}:
        fresh = Catalog(path.stem, project="Privet", header_comment="", fuzzy=False)
        catalogue = read(path) if path.exists() else fresh
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
        missing = [each for each in catalogue if not (all(each.string or [""]) and each.string)]
        print(f"{path.name}: {len(missing)} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    main()
