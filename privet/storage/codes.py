"""A game's set-up as a short code to pass to a friend.

A code spells these bytes in base 32: one for the version, game, table size and starter; the seed,
after its length; whatever rules are not the usual, as deflated JSON; and a checksum.
"""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import decode, parse_json
from privet.core.game import Game, State
from privet.core.match import Match
from privet.core.record import Record
from privet.games import GAMES, deal, game_called, replay, seated
from privet.i18n.language import N_, tr

# Codes already sent rely on all of these, and on each game's number.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: none can be mistaken for another
_COMMON = (
    b'"table_rules":["map":"cards":["radius":"blocks":"rivalry":false,"blight":null,"faces_to_take":2,'
    b'"wild_digit":7,"row_length":6,"count_down":true,"extra_turn":true,"own_side":true,'
    b'"pass_discards":true,"showing_only":true}]["turning_stack":true}][{"colours_to_win":'
)
_CHECK_BYTES = 3
_BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_SPELL = str.maketrans(_BASE32, _LETTERS, "=")
_READ = str.maketrans(_LETTERS, _BASE32)
Parts = dict[str, object]  # the game's own maps or cards, by a fingerprint of all that they say
_MISTYPED = N_("that is not a whole game code; check it for a wrong or missing letter")


def code_of(record: Record) -> str:
    game = game_called(record.game)
    extras: list[Any] = [_with_parts(game, _needed_rules(game, record), _shorten)]
    if record.deal != game.set_up(record).deal:  # a record made by hand
        extras.append(record.deal)
    head = game.number << 4 | len(record.players) - 1 << 2 | record.first
    seed = record.seed.to_bytes(record.seed.bit_length() // 8 + 1, signed=True)
    body = bytes([head, len(seed)]) + seed
    if extras != [{}]:
        packer = zlib.compressobj(9, wbits=-15, zdict=_COMMON)
        body += packer.compress(_json(extras)) + packer.flush()
    return "-".join(re.findall(".{1,5}", _spell(body + _checksum(body))))


def _needed_rules(game: Game[State], record: Record) -> dict[str, Any]:
    """The rules that a code must spell out, because the game would be set up differently without them."""

    def set_up(rules: dict[str, Any]) -> object:
        return game.set_up(replace(record, rules=rules)).rules

    needed = game.chosen_rules(record)
    whole = set_up(needed)
    for name in list(needed):
        fewer = {other: value for other, value in needed.items() if other != name}
        if set_up(fewer) == whole:
            needed = fewer
    return needed


def match_from_code(code: str) -> Match[State]:
    body = _unspell(code)
    if not (game := next((each for each in GAMES.values() if each.number == body[0] >> 4), None)):
        raise Malformed(tr("that code is from a newer Privet; update Privet to play it"))
    players, first = (body[0] >> 2 & 3) + 1, body[0] & 3
    seed, packed = body[2 : 2 + body[1]], body[2 + body[1] :]
    with error_context("the code"):
        rules, *cubes = checks.sequence(parse_json(_inflate(packed)), "it", 1, 2) if packed else [{}]
        rules = _with_parts(game, checks.mapping(rules, "rules"), _lengthen)
        seats = seated(game.name, ["human"] * players)
        match = deal(game.name, seats, rules, int.from_bytes(seed, signed=True), first)
        return replay(Record.from_json(match.record.to_json() | {"deal": cubes[0]})) if cubes else match


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), sort_keys=True).encode()


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK_BYTES]


def _spell(data: bytes) -> str:
    return base64.b32encode(data).decode().translate(_SPELL)


def _unspell(code: str) -> bytes:
    if len(code) > limits.CODE_LETTERS:
        raise Malformed(f"a code is limited to {limits.CODE_LETTERS:,} characters")
    letters = re.sub(r"[\W_]", "", code.upper()).translate(str.maketrans("OIL", "011"))
    try:
        data = base64.b32decode(letters.translate(_READ) + "=" * (-len(letters) % 8))
    except ValueError:
        raise Malformed(tr(_MISTYPED)) from None
    body = data[:-_CHECK_BYTES]
    if len(body) < 3 or _spell(body + _checksum(body)) != letters:
        raise Malformed(tr(_MISTYPED))
    return body


def _inflate(packed: bytes) -> str:
    unpacker = zlib.decompressobj(wbits=-15, zdict=_COMMON)
    try:
        data = unpacker.decompress(packed, limits.FILE_BYTES + 1)
    except zlib.error:
        raise Malformed("cannot be unpacked") from None
    if len(data) > limits.FILE_BYTES:
        raise Malformed(f"unpacks to more than the limit of {limits.FILE_BYTES:,} bytes")
    return decode(data)


def _shorten(part: object, ours: Parts) -> object:
    return next((key for key, each in ours.items() if each == part), part)


def _lengthen(part: object, ours: Parts) -> object:
    if isinstance(part, str) and part not in ours:
        raise Malformed("names a map or a card from another version of Privet")
    return ours[part] if isinstance(part, str) else part


def _with_parts(
    game: Game[State], rules: dict[str, Any], change: Callable[[object, Parts], object]
) -> dict[str, Any]:
    changed: dict[str, object] = {}
    for name, parts in game.shipped_parts().items():
        ours = {_checksum(_json(part)).hex()[:4]: part for part in parts}
        if isinstance(rules.get(name), list):
            changed[name] = [change(part, ours) for part in rules[name]]
        elif name in rules:
            changed[name] = change(rules[name], ours)
    return rules | changed
