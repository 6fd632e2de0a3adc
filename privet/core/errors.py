"""Errors whose messages can be shown to a player."""

from collections.abc import Iterator
from contextlib import contextmanager


class PrivetError(Exception):
    """Something a user gave or asked for cannot be used."""


class Malformed(PrivetError):
    """A move, file or option cannot be read."""


class Illegal(PrivetError):
    """A move can be read, but the rules forbid it."""


@contextmanager
def error_context(place: object) -> Iterator[None]:
    """Put a place, such as a file or a move, in front of the message of any error raised inside."""
    try:
        yield
    except PrivetError as error:
        raise type(error)(f"{place}: {error}") from None
