"""Small pieces of English, and the taming of text that users typed."""

import json
import unicodedata
from collections.abc import Iterable

_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def listed(things: Iterable[object], last: str = "and") -> str:
    *most, final = [str(thing) for thing in things] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def plain(text: str) -> str:
    """One line with nothing in it that a terminal or a font would act on."""
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    kept = (" " if unicodedata.category(c) in unsafe or c in _DIRECTION_MARKS else c for c in text)
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def quoted(value: object) -> str:
    """A user's value, short and safe enough to repeat in an error."""
    try:
        text = plain(json.dumps(value, ensure_ascii=False, default=str)[:200])
    except ValueError:  # TOML can hold a number that Python refuses to write out
        return "a huge number"
    return text if len(text) <= 40 else text[:39] + "…"
