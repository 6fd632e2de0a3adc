"""Formats lists, numbers and dates in the player's language, and makes typed text safe to show.

Babel is slow to load, so it is imported only for languages other than English.
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from itertools import count
from typing import TYPE_CHECKING, Literal

from privet.i18n import language

if TYPE_CHECKING:
    from babel import Locale

_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _locale() -> "Locale | None":
    if language.current() == language.ENGLISH:
        return None
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language.current())
    except (UnknownLocaleError, ValueError):
        return None


def listed(things: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    *most, final = [str(thing) for thing in things] or [""]
    if most and final and (locale := _locale()):
        from babel.lists import format_list

        text = format_list([*most, final], "or" if last == "or" else "standard", locale)
        start, found, end = text.rpartition(final)
        return language.joining(start, final) + found + end
    return f"{', '.join(most)} {last} {final}" if most else final


def decimal(number: float, places: int = 1) -> str:
    if locale := _locale():
        from babel.numbers import format_decimal

        return format_decimal(number, "#,##0." + "0" * places if places else "#,##0", locale)
    return f"{number:,.{places}f}"


def percent(share: float) -> str:
    if locale := _locale():
        from babel.numbers import format_percent

        return format_percent(share, locale=locale)
    return f"{share:.0%}"


def dated(when: date) -> str:
    """Format a date, with the time of day if it has one."""
    if locale := _locale():
        from babel.dates import format_date, format_time

        time = f", {format_time(when, 'short', locale=locale)}" if isinstance(when, datetime) else ""
        return format_date(when, locale=locale) + time
    return f"{when:%d %b %Y, %H:%M}" if isinstance(when, datetime) else f"{when:%d %b %Y}"


def calendar_words(day: date, pattern: str) -> str:
    """Format a date by a CLDR pattern, such as "LLLL" for the name of its month."""
    from babel.dates import format_date

    return format_date(day, pattern, _locale() or language.ENGLISH)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def dotted(*parts: str) -> str:
    """Join short notes into one line."""
    return "  ·  ".join(parts)


def numbered(name: str) -> Iterator[str]:
    """Yield the name, and then the name with 2, 3 and so on after it."""
    return (f"{name} {number}" if number > 1 else name for number in count(1))


def titled(stem: str) -> str:
    """Return the title to show for a file's name."""
    return stem.replace("-", " ").capitalize()


def without_keys(text: str) -> str:
    """Remove rules' keys, such as "(extra_turn)", from an error. Only those who edit files need them."""
    return re.sub(r" \([a-z]+(_[a-z]+)+\)", "", text)


def sanitize(text: str) -> str:
    """Return the text as one line, without control characters or direction marks."""
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    kept = (" " if unicodedata.category(c) in unsafe or c in _DIRECTION_MARKS else c for c in text)
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def quoted(value: object) -> str:
    """Return a user's value in a form that is short and safe enough to repeat in an error."""
    try:
        text = sanitize(json.dumps(value, ensure_ascii=False, default=str)[:200])
    except ValueError:  # TOML can hold a number that Python refuses to write out
        return "a huge number"
    return text if len(text) <= 40 else text[:39] + "…"


def clipped(text: str, most: int) -> str:
    """Shorten text to `most` visible characters. A flag or a Hindi syllable counts as one."""
    if len(text) <= most:
        return text
    import regex  # slow to load, and seldom needed

    characters = regex.findall(r"\X", text)
    return text if len(characters) <= most else "".join(characters[: most - 1]).rstrip() + "…"
