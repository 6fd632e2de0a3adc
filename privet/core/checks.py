"""Checks that turn loose JSON or TOML values into typed ones, or say what is wrong."""

from collections.abc import Collection
from typing import Any

from privet.core.errors import Malformed
from privet.i18n.formatting import listed, quoted


def _wrong(what: str, wanted: str, value: object) -> Malformed:
    found = "is missing" if value is None else f"is {quoted(value)}"
    return Malformed(f"{what} must be {wanted}, but {found}")


def whole(value: object, what: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise _wrong(what, f"a whole number from {low} to {high}", value)
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise _wrong(what, "true or false", value)
    return value


def text(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise _wrong(what, f"text of at most {longest} characters", value)
    return value


def move(value: object) -> str:
    if not isinstance(value, str):
        raise Malformed(f"a move must be text, but is {value!r}")
    return value


def one_of(value: object, what: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise _wrong(what, listed(choices, "or"), value)
    return value


def sequence(value: object, what: str, fewest: int, most: int) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _wrong(what, "a list", value)
    if not fewest <= len(value) <= most:
        wanted = fewest if fewest == most else f"{fewest} to {most}"
        raise Malformed(f"{what} must have {wanted} entries, but has {len(value)}")
    return list(value)


def mapping(value: object, what: str, keys: Collection[str] | None = None) -> dict[str, Any]:
    """Check for a dictionary. If `keys` are given, it may have no others."""
    if not isinstance(value, dict):
        raise _wrong(what, "a set of named values", value)
    for key in value:
        if keys is not None and key not in keys:
            raise Malformed(f"{what} has no {quoted(key)}; it takes {listed(keys)}")
    return value
