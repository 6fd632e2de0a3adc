"""What a player may choose about themselves: a colour, an emblem, and how much help they like."""

from enum import IntEnum

# The first four of each go by seat to players who have chosen none.
COLOURS = ("ivory", "sky", "amber", "plum", "berry", "honey")
EMBLEMS = ("leaf", "drop", "toadstool", "moon", "flower", "acorn", "butterfly", "fish")
CREATURES = {"easy": "snail", "normal": "rabbit", "hard": "fox", "expert": "owl"}  # the computers' emblems


class Help(IntEnum):
    """Each level includes those before it."""

    SEARCH = 0
    LIST = 1
    FITS = 2
    DANGER = 3


HELP = {level.name.lower(): level for level in Help}  # as files spell it
