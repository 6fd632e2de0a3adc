"""The date that decides the dailies, in one place so that tests can hold it still."""

from datetime import date


def today() -> date:
    return date.today()
