"""Today's date, which decides the daily games. Tests replace this one function."""

from datetime import date


def today() -> date:
    return date.today()
