"""The language in use. All text for players passes through `tr` or `trn` as a whole sentence or label."""

import re
from contextlib import suppress
from gettext import NullTranslations
from typing import TypeVar

from privet.core import files
from privet.i18n import catalogues

T = TypeVar("T", bound=str)
ENGLISH = "en"
NAMES = "name"  # the context of the names of the cards and maps that come with the game
# Small words that change before certain sounds: a pattern for the next word, and the changes.
_BEFORE_A_SOUND = {
    "fr": [(r"(?!onze)[aeiouàâéèêëîïôœ][^\W\d]", {"de": "d’", "que": "qu’", "le": "l’", "la": "l’"})],
    "es": [(r"h?[ií](?![aeou])", {"y": "e "}), (r"h?[oó]", {"o": "u "})],
}
_code, _catalogue = ENGLISH, NullTranslations()


def current() -> str:
    return _code


def use(code: str) -> None:
    """Switch language. An empty code means the system's, and a missing or bad catalogue gives English."""
    global _code, _catalogue
    if (code := code.lower() or catalogues.of_the_system()) == _code:
        return
    files.code_page = "cp1251" if code.partition("_")[0] == "ru" else "cp1252"
    found = None if code == ENGLISH else catalogues.load(code)
    _code, _catalogue = (code, found) if found else (ENGLISH, NullTranslations())


def tr(template: str, /, **fields: object) -> str:
    return _filled(_catalogue.gettext(template) if template else "", template, fields)


def trn(one: str, many: str, n: int, /, **fields: object) -> str:
    """Translate text that has a singular and a plural. The count is the field `n`."""
    return _filled(_catalogue.ngettext(one, many, n), one if n == 1 else many, {"n": n} | fields)


def trc(context: str, template: str, /, **fields: object) -> str:
    """Translate text whose translation depends on a context, such as "red" for a row or for a face."""
    return _filled(_catalogue.pgettext(context, template), template, fields)


def tr_name(name: str) -> str:
    """Translate a card's or a map's name. The context keeps a player's "Water" apart from the game's word."""
    return trc(NAMES, name)


def tr_words(*lists: str) -> dict[str, list[str]]:
    """Translate lists of typed words, such as "red, blue". A word's usual form comes first."""
    return {
        english: forms.strip().split("/")
        for words in lists
        for english, forms in zip(words.split(", "), tr(words).split(","), strict=False)
    }


def N_(template: T) -> T:
    """Mark a constant for the catalogue without translating it. Pass it to `tr` when it is shown."""
    return template


def joining(text: str, following: str) -> str:
    """Adapt the last word of the text to the word that follows, as in "d’Élise" and "e Inés"."""
    for sound, changes in _BEFORE_A_SOUND.get(_code.partition("_")[0], ()):
        last = re.search(r"\b(\w+) $", text)
        if last and last[1] in changes and re.match(sound, following, re.IGNORECASE):
            return text[: last.start()] + changes[last[1]]
    return text


def _filled(translated: str, english: str, fields: dict[str, object]) -> str:
    if not fields:
        return translated
    if _code != ENGLISH:
        translated = re.sub(
            r"\w+ (?=\{(\w+)\})", lambda word: joining(word[0], str(fields.get(word[1], ""))), translated
        )
    with suppress(LookupError, ValueError, AttributeError, TypeError):  # a bad field in a translation
        return translated.format(**fields)
    return english.format(**fields)
