"""Draw a record's position as the window would, to a picture file."""

import argparse
import io
import re
from pathlib import Path

from privet.core import limits
from privet.core.errors import PrivetError
from privet.i18n.formatting import quoted


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", text.strip().lower())
    sides = limits.PICTURE_SIDES
    if not found or not all(int(side) in sides for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"write WIDTHxHEIGHT, each from {sides[0]} to {sides[-1]}, not {quoted(text)}"
        )
    return int(found[1]), int(found[2])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game's record")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png", help="the picture")
    parser.add_argument("--size", type=_size, default=(1280, 800), metavar="WxH", help="default: 1280x800")


def run(args: argparse.Namespace) -> int:
    from privet.games import load

    match = load(args.file)
    kind = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}.get(args.output.suffix.lower())
    if not kind:  # which also keeps a slip of the hand from writing over a record
        raise PrivetError(f"{args.output}: the picture's name must end in .png or .jpg")

    from privet.gui.platform.launch import render_picture

    picture = io.BytesIO()
    try:
        render_picture(match, args.size).convert("RGB").save(picture, kind)
    except MemoryError:
        width, height = args.size
        raise PrivetError(f"there is not enough memory for {width}x{height}; give a smaller --size") from None
    try:
        args.output.write_bytes(picture.getvalue())
    except OSError as error:
        raise PrivetError(f"{args.output}: cannot be written ({error.strerror})") from None
    return 0
