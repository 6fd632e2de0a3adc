"""A game's set-up as a short code to pass to a friend.

A code spells these bytes in base 32: one for the version, game, table size and starter; the seed,
after its length; whatever rules are not the usual, as deflated JSON; and a checksum.
"""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import Any

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import decode, parse_json
from privet.core.game import Game, State
from privet.core.match import Match
from privet.core.record import Record
from privet.games import GAMES, deal, game_called, replay, seated
from privet.i18n.language import tr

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
_LOOKALIKES = str.maketrans("OIL", "011")
Parts = dict[str, object]  # the game's own maps or cards, by a fingerprint of all that they say
_MOST_WORDS = 1000  # that may come before a code in a message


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


def match_from_code(message: str) -> Match[State]:
    """The game that a code stands for. The code may stand anywhere in a message."""
    body = _find_body(message)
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


def _find_body(message: str) -> bytes:
    """The bytes of the first code in a message, without the checksum.

    A chat may break a code anywhere, so each word is tried as its start. The bytes say where it ends.
    """
    if len(message) > limits.CODE_LETTERS:
        raise Malformed(f"a code is limited to {limits.CODE_LETTERS:,} characters")
    words = re.findall("[0-9A-Z]+", message.upper().translate(_LOOKALIKES))
    letters, breaks = "".join(words), list(accumulate(map(len, words), initial=0))
    base32 = letters.replace("U", "0").translate(_READ)
    # Eight letters spell five bytes, so eight decodings serve for every start.
    decoded = [base64.b32decode(base32[skip:].ljust(len(base32) // 8 * 8 + 8, "A")) for skip in range(8)]
    whole = decoded[0][: len(letters) * 5 // 8 - _CHECK_BYTES]  # a newer version's may be laid out otherwise
    for start in breaks[:_MOST_WORDS]:
        data = memoryview(decoded[start % 8])[start // 8 * 5 :]
        for body in [*_possible_bodies(data), *([] if start else [whole])]:
            code = _spell(body + _checksum(body))
            if len(body) >= 3 and letters.startswith(code, start) and start + len(code) in breaks:
                return body
    raise Malformed(tr("that code is not complete; check it for a wrong or missing letter"))


def _possible_bodies(data: memoryview) -> Iterator[bytes]:
    """The start of `data` read as a code with the usual rules, and as one with other rules."""
    seed_end = 2 + sum(data[1:2])
    yield bytes(data[:seed_end])
    unpacker = zlib.decompressobj(wbits=-15, zdict=_COMMON)
    with suppress(zlib.error):
        unpacker.decompress(data[seed_end:], limits.FILE_BYTES)
    if unpacker.eof:
        yield bytes(data[: len(data) - len(unpacker.unused_data)])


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
