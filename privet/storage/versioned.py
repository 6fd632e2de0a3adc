"""The JSON files that carry their format's number: settings, people and progress."""

import os
from pathlib import Path
from typing import Any

from privet.core import checks
from privet.core.errors import Malformed
from privet.core.files import decode, parse_json, read_bytes
from privet.storage import atomic_write

FORMAT = 1


def parse(data: bytes, assumed: int | None = FORMAT) -> dict[str, Any]:
    """`assumed` is the format of a file that names none."""
    entries = checks.mapping(parse_json(decode(data)), "its content")
    if (version := checks.whole(entries.get("format", assumed), "format", 1, 1_000_000)) > FORMAT:
        raise Malformed(f"is in format {version}, from a newer Privet")
    return entries


def read(path: Path, assumed: int | None = FORMAT) -> tuple[bytes | None, dict[str, Any]]:
    """The file, if there is one, and its entries."""
    data = read_bytes(path) if os.path.exists(path) else None
    return data, {} if data is None else parse(data, assumed)


def write(path: Path, data: bytes, over: bytes | None) -> None:
    """A file kept elsewhere and linked here stays linked."""
    atomic_write.write(Path(os.path.realpath(path)), data, over)
