"""Reading a card's TOML, even after a chat, a word processor or a spreadsheet has changed it."""

import csv
import json
import re
import tomllib
from contextlib import suppress
from typing import Any

from privet.core import limits
from privet.core.errors import Malformed
from privet.core.files import check_nesting, strip_chat_formatting
from privet.i18n.formatting import quoted

_TEXT_OR_COMMENT = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*""")
_BARE_WORD = re.compile(_TEXT_OR_COMMENT.pattern + r"|(?<==) *([^\W\d][\w ]*)")


def read_toml(text: str) -> dict[str, Any]:
    """Parse a card's text. Keys and values are put in lower case, except for the card's name."""
    try:
        entry = _parsed(text)
    except Malformed:
        if not (entry := _parsed("\n".join(map(_mended, strip_chat_formatting(text))))):
            raise
    if not entry:
        raise Malformed("is empty")
    return {key.lower(): value if key.lower() == "name" else _plain(value) for key, value in entry.items()}


def _parsed(text: str) -> dict[str, Any]:
    check_nesting(text)
    for number, line in enumerate(_bare(text), 1):
        if line.count(".") > limits.NESTING:  # the parser's memory grows with the square of a dotted key
            raise Malformed(f"line {number}: is nested deeper than the limit of {limits.NESTING} levels")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))  # tomllib has no other way to tell it
        number = min(int(place[1]), len(lines)) if place else len(lines)
        raise Malformed(
            f"line {number}: {quoted(lines[number - 1].strip())} is not understood; write each setting once, "
            'like name = "Thorn", close every bracket, and put # before a note'
        ) from None


def _bare(text: str) -> list[str]:
    """The lines in lower case, without their strings and comments."""
    return _TEXT_OR_COMMENT.sub("", text).lower().split("\n")


def _mended(line: str) -> str:
    """Undo what a word processor, a chat or a spreadsheet does to a line."""
    if line.startswith('"'):  # a cell, quoted for the commas or quotes in it
        with suppress(csv.Error):
            line = next(csv.reader([line.rstrip(",;\t")], delimiter="\t"))[0]
    line = re.sub("[“”„‟«»″]", '"', line).rstrip(";\t")
    line = re.sub("(= *)[‘‚]([^,}]*)[’‘]", r'\1"\2"', line)
    if not re.search(r"[=\[\]{}]", line):  # a title or a greeting, unless it is a setting without its sign
        return line if re.match(r'(?i)\s*(number|name|may|must) *[:"\d]', line) else ""
    line = re.sub(r"""(?i)^(\s*name *= *)(\w[^"#]*?)[ ,]*$""", r'\1"\2"', line)  # such as Ann's
    line = re.sub(r"(?i)^(\s*(?:number|name|may)\b.*?),+$", r"\1", line)
    return _BARE_WORD.sub(lambda found: json.dumps(found[1].strip()) if found[1] else found[0], line)


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {key.lower(): _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    same: dict[str, object] = {"true": True, "false": False, "blocks": "block"}
    return int(word) if re.fullmatch("[0-9]", word) else same.get(word, word)


def line_of(text: str, mistake: str) -> int | None:
    """The line that a mistake from `read_card` is about, if it is about any."""
    lines = _bare(text)
    about = re.match(r'(?:a card has no ")?(\w+)(?:, step (\d))?', mistake)
    if not about:
        return None
    start = next((at for at, line in enumerate(lines) if re.match(rf"\W*{about[1]}\b", line)), None)
    if start is None:
        return None
    steps = [at for at in range(start, len(lines)) for _ in re.findall(r"{|\[\[", lines[at])]
    return 1 + (steps[int(about[2]) - 1] if about[2] and int(about[2]) <= len(steps) else start)
