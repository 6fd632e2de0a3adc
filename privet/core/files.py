"""Where files live, and how to read one however an editor saved it."""

import json
import os
import re
from itertools import accumulate
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from privet.core import limits
from privet.core.errors import Malformed

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_DOCUMENTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF"  # how Office files and PDFs begin
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
# A spreadsheet may put this line in quotes, and add empty cells after it.
_NAME_LINE = re.compile(r'(?P<quote>")?# name: (?P<name>.{0,400}?)(?(quote)"[,;\t]*|([,;\t]{2,})?)')
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}

# A file that is not Unicode is read in the Windows code page of the player's language, as Notepad does.
# With a choice of code pages, chardet confuses short names. `language.use` sets this.
code_page = "cp1252"


def asset_dir(folder: str) -> Path:
    """Return `assets` or `shaders`, which is inside the package in a wheel and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def home() -> Path:
    """Return the per-user folder."""
    chosen = os.environ.get("PRIVET_HOME")
    return Path(os.path.expanduser(chosen)) if chosen else user_data_path("privet", appauthor=False)


def typed_path(text: str) -> Path:
    """A path as a person typed or pasted it. `Path.expanduser` would raise for an unknown "~name"."""
    return Path(os.path.expanduser(text.strip(" \"'")))


def content_files(folder: str, *suffixes: str) -> dict[str, Path]:
    """Return the shipped files and the player's own, by lower-case name. The player's take priority."""
    roots = asset_dir("assets"), home()
    return {path.stem.lower(): path for root in roots for path in files_in(root / folder, *suffixes)}


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [
        path for path in paths if path.suffix.lower() in suffixes and not path.name.startswith((".", "~"))
    ]


def find(name: str, known: dict[str, Path], what: str) -> Path:
    """Return the known file with this name, or else the file at this path."""
    if name.lower() in known:
        return known[name.lower()]
    if os.path.exists(path := os.path.expanduser(name)):
        return Path(path)
    others = f"; there are {', '.join(known)}" if known else ""
    raise Malformed(f"no {what} or file is called {name!r}{others}")


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Malformed(f"cannot be read ({error.strerror})") from None
    if len(data) > most:
        raise Malformed(f"is larger than the limit of {most:,} bytes")
    return data


def read_text(path: Path, most: int = limits.FILE_BYTES) -> str:
    data = read_bytes(path, most)
    if data.startswith(_DOCUMENTS):
        raise Malformed("is a document or a workbook; save it as plain text or as CSV")
    return decode(data)


def split_name(text: str) -> tuple[str, str]:
    """The name from a first line such as "# name: Ann's isle", or "", and the text without that name."""
    first, newline, rest = text.partition("\n")
    if not (found := _NAME_LINE.fullmatch(first)):
        return "", text
    name = found["name"].replace('""', '"') if found["quote"] else found["name"]
    return name.strip()[: limits.NAME_LETTERS], newline + rest  # the other lines keep their numbers


def with_name(text: str, name: str) -> str:
    """A map's or cube list's text, with this name on its first line."""
    return f"# name: {name}\n" + split_name(text)[1].removeprefix("\n")


def strip_chat_formatting(text: str) -> list[str]:
    """Split text into lines, and remove what a chat or a word processor added. Line numbers are kept."""
    text = re.sub("\x1b\\[[0-9;]*m", "", text)  # a terminal's colours
    text = re.sub("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]", "", text)
    text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", re.sub("[\v\f\x85\u2028\u2029]", "\n", text))
    lines = ["#" if re.fullmatch(r"\s*(```|~~~)\w*\s*", line) else line for line in text.split("\n")]
    return [re.sub(r"^(> ?)+", "", line).replace("```", "") for line in lines]


def decode(data: bytes) -> str:
    """Return the text in `data`, with every line ending in a plain newline."""
    import chardet  # slow to load

    encodings = (*_UNICODE, code_page)
    found = chardet.detect(
        data, max_bytes=limits.FILE_BYTES, include_encodings=encodings, no_match_encoding=code_page
    )
    try:
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise Malformed("is not a text file that Privet can read; save it as UTF-8") from None
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))


def check_nesting(text: str) -> None:
    """Refuse deeply nested brackets, which would overflow a recursive parser."""
    depths = accumulate(_DEPTH.get(token, 0) for token in _STRING_OR_BRACKET.findall(text))
    if max(depths, default=0) > limits.NESTING:
        raise Malformed(f"is nested deeper than the limit of {limits.NESTING} levels")


def parse_json(text: str) -> Any:
    if not text.strip():
        raise Malformed("is empty")
    check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Malformed(f"is not JSON (line {error.lineno}, column {error.colno}: {error.msg})") from None
    except ValueError:
        raise Malformed("holds a number that is too long") from None
