"""The commands `backup` and `restore`."""

import argparse
from pathlib import Path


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
