"""Finds and loads the translations: one .po file for each language, shipped or in the player's folder."""

import io
import locale
import os
import re
import subprocess
import sys
import zlib
from contextlib import suppress
from gettext import GNUTranslations
from pathlib import Path

from privet.core.files import content_files, decode, home, read_bytes


def files() -> dict[str, Path]:
    """Return the .po files by language code in lower case, such as "de" or "pt_br"."""
    return content_files("languages", ".po")


def load(code: str) -> GNUTranslations | None:
    """Load a catalogue, or return None if it is bad. Parsing is slow, so the compiled form is cached."""
    # Babel and gettext raise many kinds of error for a damaged file.
    with suppress(Exception):
        source = read_bytes(files()[code])
        cache, stamp = home() / f"language-{code}.cache", zlib.crc32(source)
        with suppress(Exception):
            check, compiled = (kept := cache.read_bytes())[:4], kept[4:]
            if int.from_bytes(check) == zlib.crc32(compiled, stamp):
                return GNUTranslations(io.BytesIO(compiled))
        compiled = _compile(decode(source))
        with suppress(OSError):
            cache.write_bytes(zlib.crc32(compiled, stamp).to_bytes(4) + compiled)
        return GNUTranslations(io.BytesIO(compiled))
    return None


def _compile(text: str) -> bytes:
    from babel.messages import mofile, pofile

    catalogue = pofile.read_po(io.StringIO(text), abort_invalid=True)
    catalogue.charset = "utf-8"  # however the file was saved
    mofile.write_mo(compiled := io.BytesIO(), catalogue)
    return compiled.getvalue()


def of_the_system() -> str:
    """Return the first of the system's languages that has a catalogue, or else English."""
    for preferred in _system_languages():
        code = re.split(r"[.@]", preferred)[0].replace("-", "_").lower()
        if code.split("_")[0] == "en":
            break
        if found := next(filter(files().__contains__, (code, code.split("_")[0])), None):
            return found
    return "en"


def in_the_c_locale() -> bool:
    """Return whether the locale is C or POSIX, which scripts set to get English."""
    return bool(re.fullmatch(r"(C|POSIX)(\..*)?", _locale()))


def _locale() -> str:
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")


def _system_languages() -> list[str]:
    if in_the_c_locale():  # as in gettext, this overrides LANGUAGE
        return []
    if languages := [*filter(None, (*os.environ.get("LANGUAGE", "").split(":"), _locale()))]:
        return languages
    if sys.platform == "win32":
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "en")]
    if sys.platform == "darwin":  # a program started from the Finder has none of those variables
        with suppress(OSError, subprocess.SubprocessError):
            listing = subprocess.check_output(
                ["defaults", "read", "-g", "AppleLanguages"], text=True, timeout=2
            )
            return re.findall(r"[\w-]+", listing)
    return []
