"""The commands that work on files: `show`, `hint`, `render`, `backup` and `restore`."""

import argparse
import io
import json
import re
from pathlib import Path

from privet.cli import format_match
from privet.cli.output import print_each
from privet.core import limits
from privet.core.errors import PrivetError
from privet.core.record import LEVELS
from privet.games import load
from privet.i18n.formatting import quoted, sanitize


def show_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game's record")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")


def show(args: argparse.Namespace) -> int:
    """Replay records and print their positions."""

    def describe(file: str) -> str:
        match = load(file)
        if args.json:
            return json.dumps(match.game.summary(match.state))
        text = format_match.position(match)
        return f"== {sanitize(file)} ==\n{text}\n" if len(args.files) > 1 else text

    return print_each(args.files, describe)


def hint_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game's record")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="expert", help="default: expert")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")


def hint(args: argparse.Namespace) -> int:
    """Print the move that a computer player would make."""
    from privet.referee import jobs

    def describe(file: str) -> str:
        match = load(file)
        game, view, over = match.game, match.state.view(), match.state.over
        if args.json:
            return json.dumps({"move": None if over else jobs.choose(game, view, args.level)})
        if over:
            told = "The game is over."
        else:
            advice = jobs.hint(game, view, match.names, args.level)
            told = f"{advice.move}: {advice.reason}"
        return f"{sanitize(file)}: {told}" if len(args.files) > 1 else told

    return print_each(args.files, describe)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", text.strip().lower())
    sides = limits.PICTURE_SIDES
    if not found or not all(int(side) in sides for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"write WIDTHxHEIGHT, each from {sides[0]} to {sides[-1]}, not {quoted(text)}"
        )
    return int(found[1]), int(found[2])


def render_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game's record")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png", help="the picture")
    parser.add_argument("--size", type=_size, default=(1280, 800), metavar="WxH", help="default: 1280x800")


def render(args: argparse.Namespace) -> int:
    """Draw a record's position as the window would, to a picture file."""
    match = load(args.file)
    kind = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}.get(args.output.suffix.lower())
    if not kind:  # this also keeps a mistyped command from overwriting a record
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


def archive_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", type=Path, metavar="FILE", help="the zip file")


def run_backup(args: argparse.Namespace) -> int:
    """Write your games, people, stars, settings and workshop files to one zip file."""
    from privet.storage.backup import back_up

    print(back_up(args.archive))
    return 0


def run_restore(args: argparse.Namespace) -> int:
    """Merge a backup into your folder. Nothing there is lost."""
    from privet.storage.backup import restore

    print(restore(args.archive))
    return 0
