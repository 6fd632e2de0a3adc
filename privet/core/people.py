"""Gives each player at a table a name, a colour and an emblem of their own."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from privet.core.record import COLOURS, CREATURES, EMBLEMS, Player
from privet.i18n.formatting import numbered, sanitize
from privet.i18n.language import N_

# A computer is named after its emblem, which is its level's creature or, if that is taken, a spare one.
COMPUTER_NAMES = {
    "snail": N_("Snail"),
    "rabbit": N_("Rabbit"),
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "butterfly": N_("Butterfly"),
    "fish": N_("Fish"),
    "acorn": N_("Acorn"),
    "flower": N_("Flower"),
}
_SPARE = [emblem for emblem in COMPUTER_NAMES if emblem in EMBLEMS]


def person_key(name: str) -> str:
    """Return a key that is the same for names that differ only in case or spacing."""
    return "".join(unicodedata.normalize("NFKC", sanitize(name)).casefold().split())


def assign_colours(players: Sequence[Player]) -> tuple[Player, ...]:
    """Return the players, each with a colour and an emblem that no other seat has."""
    colours = _share_out([player.colour for player in players], COLOURS)
    emblems = _share_out([player.emblem for player in players], EMBLEMS)
    return tuple(
        replace(player, colour=colour, emblem=emblem)
        for player, colour, emblem in zip(players, colours, emblems, strict=True)
    )


def _share_out(choices: Sequence[str | None], stock: Sequence[str]) -> list[str]:
    """The first seat to ask for an item gets it. The others get their seat's default, or any that is left."""
    given = [choice if choice and choice not in choices[:seat] else "" for seat, choice in enumerate(choices)]
    given = [own or (stock[seat] if stock[seat] not in given else "") for seat, own in enumerate(given)]
    left = (each for each in stock if each not in given)
    return [own or next(left) for own in given]


def name_computers(players: Sequence[Player], defaults: Sequence[str]) -> tuple[Player, ...]:
    """Return the players, with each computer named after its animal. Nobody else is changed."""
    unnamed = [replace(each, name="") if each.bot in CREATURES else each for each in players]
    return tuple(
        replace(old, name=new.name, emblem=new.emblem) if old.bot in CREATURES else old
        for old, new in zip(players, assign_names(unnamed, defaults), strict=True)
    )


def assign_names(players: Sequence[Player], defaults: Sequence[str]) -> tuple[Player, ...]:
    """Return the players, each with a unique name, colour and emblem. `defaults` names the unnamed."""
    table, taken = list(players), set[str]()
    for seat in sorted(range(len(table)), key=lambda seat: not table[seat].name):  # given names come first
        player = table[seat]
        if player.bot in CREATURES:
            in_use = [other.emblem for at, other in enumerate(table) if at != seat]
            emblem = next(each for each in (CREATURES[player.bot], *_SPARE) if each not in in_use)
            player = replace(player, name=player.name or COMPUTER_NAMES[emblem], emblem=emblem)
        names = numbered(player.name or defaults[seat])
        table[seat] = replace(player, name=next(name for name in names if person_key(name) not in taken))
        taken.add(person_key(table[seat].name))
    return assign_colours(table)
