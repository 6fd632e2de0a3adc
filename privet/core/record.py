"""The record of a game: its players, its set-up and its moves, as one JSON file."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any, NamedTuple, Self

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import parse_json
from privet.i18n.formatting import quoted, sanitize
from privet.i18n.language import N_, tr

FORMAT = 1
LEVELS = (N_("easy"), N_("normal"), N_("hard"), N_("expert"))
OWN_BOT = N_("own bot")  # stands in place of a level for a function that the user wrote
# A player who has chosen no colour or emblem gets the one at their seat's index.
COLOURS = ("ivory", "sky", "amber", "plum", "berry", "honey")
EMBLEMS = ("leaf", "drop", "toadstool", "moon", "flower", "acorn", "butterfly", "fish")
CREATURES = {"easy": "snail", "normal": "rabbit", "hard": "fox", "expert": "owl"}  # the computers' emblems


class Help(IntEnum):
    """How much the game points out to a player. Each level includes those before it."""

    SEARCH = 0
    LIST = 1
    FITS = 2
    DANGER = 3


HELP = {level.name.lower(): level for level in Help}  # as files spell it

# Agreeing to end is not one player's move, so the file stores it as a key, outside `moves`.
AGREED_END = "end"
_FLAGS = ("assisted", "copy", "no_undo", "no_hints")
_TEXTS = ("started", "daily")
_CHOICES = {"colour": COLOURS, "emblem": (*EMBLEMS, *CREATURES.values()), "help": tuple(HELP)}
_KEYS = {"format", "game", "seed", "first", "players", "rules", "deal", "moves", "agreed_end", "wins"}


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None  # a level, OWN_BOT, or None for a person
    other: dict[str, Any] = field(default_factory=dict)  # unknown keys
    colour: str | None = None  # None means the seat's default
    emblem: str | None = None
    help: str | None = None  # None follows the settings
    # An own bot's FILE.py:FUNCTION. It is never saved, so that opening a record cannot run any code.
    source: str = field(default="", compare=False)

    @classmethod
    def from_json(cls, value: object) -> Self:
        entry = dict(checks.mapping(value, "it"))
        name = checks.text(entry.pop("name", None), "name", limits.NAME_LETTERS)
        level = entry.pop("bot", None)
        bot = None if level is None else checks.one_of(level, "bot", LEVELS)
        if entry.get("own_bot") is True:
            del entry["own_bot"]
            bot = bot or OWN_BOT
        # An unknown value, perhaps from a newer version, stays in `other` and is written back unchanged.
        chosen = {key: entry.pop(key) for key, known in _CHOICES.items() if entry.get(key) in known}
        return cls(name, bot, entry, **chosen)

    def to_json(self) -> dict[str, Any]:
        optional: dict[str, object] = {"own_bot": True} if self.bot == OWN_BOT else {"bot": self.bot}
        optional |= {key: getattr(self, key) for key in _CHOICES}
        return {"name": self.name} | self.other | {key: value for key, value in optional.items() if value}


class CampaignGame(NamedTuple):
    """A game's place in a campaign."""

    id: int  # the same in all games of one run
    stop: int  # from 0
    missed: tuple[int, ...] = ()  # the stop of each goal that was missed before this game
    target: int = 0  # the score to reach, in a solo game

    @classmethod
    def from_json(cls, value: object) -> Self:
        entry = checks.mapping(value, "campaign", cls._fields)
        stop, target = (checks.whole(entry.get(key), key, 0, limits.MOVES) for key in ("stop", "target"))
        missed = checks.sequence(entry.get("missed"), "missed", 0, limits.MOVES)
        stops = tuple(checks.whole(each, "missed", 0, stop) for each in missed)
        return cls(check_seed(entry.get("id")), stop, stops, target)

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"missed": list(self.missed)}


@dataclass(frozen=True)
class Record:
    game: str
    players: tuple[Player, ...]
    seed: int = 0
    first: int = 0
    rules: dict[str, Any] = field(default_factory=dict)
    deal: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    assisted: bool = False  # helped by a hint or a peek
    copy: bool = False  # continued from a file outside the player's folder
    no_undo: bool = False
    no_hints: bool = False
    started: str = ""  # local date and time, ISO 8601
    daily: str = ""  # the date, if this is a daily game
    attempt: int = 1  # at that daily game
    wins: tuple[int, ...] = ()  # each player's wins in the earlier games of a series
    other: dict[str, Any] = field(default_factory=dict)  # unknown keys, which are written back unchanged
    helped: tuple[int, ...] = ()  # the seats that had help; empty means all of them
    campaign: CampaignGame | None = None

    def was_helped(self, seat: int) -> bool:
        return self.assisted and (seat in self.helped or not self.helped)

    def as_practice(self) -> Self:
        """Return this set-up for playing again. The players know the deal, so it counts as assisted."""
        return replace(self, assisted=True, helped=(), daily="", wins=(), campaign=None)

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, safe to print."""
        return tuple(
            sanitize(player.name) or tr("Player {n}", n=seat + 1) for seat, player in enumerate(self.players)
        )

    @classmethod
    def loads(cls, text: str) -> Self:
        return cls.from_json(parse_json(text))

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Check the types and sizes. `Match` checks the rules and the moves."""
        data = checks.mapping(value, "a record")
        version = data.get("format")
        if type(version) is int and version > FORMAT:
            raise Malformed(f"is in format {quoted(version)}, from a newer Privet; update Privet to open it")
        if type(version) is not int or version < 1:
            found = "" if version is None else f", not {quoted(version)}"
            raise Malformed(f'is not a game record: it needs "format": {FORMAT}{found}')
        players = []
        for seat, entry in enumerate(checks.sequence(data.get("players"), "players", 1, limits.PLAYERS), 1):
            with error_context(f"player {seat}"):
                players.append(Player.from_json(entry))
        moves = checks.sequence(data.get("moves", []), "moves", 0, limits.MOVES)
        ended = (AGREED_END,) if checks.flag(data.get("agreed_end", False), "agreed_end") else ()
        deal = checks.sequence(data.get("deal", []), "deal", 0, limits.MOVES)
        wins = checks.sequence(data["wins"], "wins", len(players), len(players)) if "wins" in data else []
        marks: dict[str, Any] = {key: checks.flag(data.get(key, False), key) for key in _FLAGS}
        marks |= {key: checks.text(data.get(key, ""), key, 40) for key in _TEXTS}
        marks["attempt"] = checks.whole(data.get("attempt", 1), "attempt", 1, limits.MOVES)
        helped = data.get("helped")  # in any other form it is kept as an unknown key
        if isinstance(helped, list) and all(
            type(seat) is int and 0 <= seat < len(players) for seat in helped
        ):
            marks["helped"] = tuple(helped)
        with suppress(Malformed):  # in any other form this, too, is kept as an unknown key
            marks["campaign"] = CampaignGame.from_json(data.get("campaign"))
        return cls(
            game=checks.text(data.get("game"), "game", 40),
            players=tuple(players),
            seed=check_seed(data.get("seed", 0)),
            first=checks.whole(data.get("first", 0), "first", 0, len(players) - 1),
            rules=checks.mapping(data.get("rules", {}), "rules"),
            deal=tuple(checks.text(cube, f"deal[{at}]", 100) for at, cube in enumerate(deal)),
            moves=tuple(checks.text(move, f"move {at}", 100) for at, move in enumerate(moves, 1)) + ended,
            wins=tuple(checks.whole(count, "wins", 0, limits.MOVES) for count in wins),
            other={key: value for key, value in data.items() if key not in _KEYS and key not in marks},
            **marks,
        )

    def to_json(self) -> dict[str, Any]:
        ended = self.moves[-1:] == (AGREED_END,)
        players = [player.to_json() for player in self.players]
        head = {"format": FORMAT, "game": self.game, "seed": self.seed, "first": self.first}
        optional = {key: getattr(self, key) for key in _FLAGS + _TEXTS}
        optional |= {"attempt": self.attempt > 1 and self.attempt}
        optional |= {
            "agreed_end": ended,
            "helped": list(self.helped),
            "wins": list(self.wins),
            "campaign": self.campaign and self.campaign.to_json(),
            "deal": list(self.deal),
        }
        return (
            head
            | {"players": players, "rules": self.rules}
            | self.other
            | {key: value for key, value in optional.items() if value}
            | {"moves": list(self.moves[:-1] if ended else self.moves)}
        )

    def dumps(self) -> str:
        """Return the record as JSON, with one key on each line."""
        pairs = (json.dumps({key: value}, ensure_ascii=False)[1:-1] for key, value in self.to_json().items())
        text = "{" + ",\n ".join(pairs) + "}\n"
        return text.encode("utf-8", "backslashreplace").decode()  # a lone surrogate has no UTF-8


def check_seed(value: object) -> int:
    if type(value) is not int or abs(value) >= 10**limits.SEED_DIGITS:
        raise Malformed(f"seed must be a whole number of at most {limits.SEED_DIGITS} digits")
    return value
