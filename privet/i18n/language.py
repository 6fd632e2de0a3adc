"""The language in use. All that is said to a player passes through `tr` or `trn`, as one whole template."""

from contextlib import suppress
from gettext import NullTranslations
from typing import TypeVar

from privet.core import files
from privet.i18n import catalogues

T = TypeVar("T", bound=str)
ENGLISH = "en"
NAMES = "name"  # the context of the names of the cards and maps that come with the game
_code, _catalogue = ENGLISH, NullTranslations()


def current() -> str:
    return _code


def use(code: str) -> None:
    """With no code, the system's language. One whose catalogue is missing or broken is English."""
    global _code, _catalogue
    if (code := code.lower() or catalogues.of_the_system()) == _code:
        return
    files.code_page = "cp1251" if code.partition("_")[0] == "ru" else "cp1252"
    found = None if code == ENGLISH else catalogues.load(code)
    _code, _catalogue = (code, found) if found else (ENGLISH, NullTranslations())


def tr(template: str, /, **fields: object) -> str:
    return _filled(_catalogue.gettext(template) if template else "", template, fields)


def trn(one: str, many: str, n: int, /, **fields: object) -> str:
    """For a sentence that counts something. The count is the field `n`."""
    return _filled(_catalogue.ngettext(one, many, n), one if n == 1 else many, {"n": n} | fields)


def trc(context: str, template: str, /, **fields: object) -> str:
    """For words that English spells alike and other languages may not, such as "red" of a row or a face."""
    return _filled(_catalogue.pgettext(context, template), template, fields)


def tr_name(name: str) -> str:
    """A card's or a map's. In a context of its own, so that a player's "Water" is not taken for our word."""
    return trc(NAMES, name)


def N_(template: T) -> T:
    """Marks a constant for the catalogue. It goes through `tr` where it is shown, in the language of then."""
    return template


def _filled(translated: str, english: str, fields: dict[str, object]) -> str:
    if not fields:
        return translated
    with suppress(LookupError, ValueError, AttributeError, TypeError):  # a slip in a player's own catalogue
        return translated.format(**fields)
    return english.format(**fields)
