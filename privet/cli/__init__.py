"""The command line. Each command is a module with `add_arguments` and `run`; its docstring is its help."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from privet.cli.output import REFUSED, complain
from privet.core import language
from privet.core.catalogues import in_the_c_locale
from privet.core.errors import PrivetError
from privet.storage.settings import load_settings

COMMANDS = ("play", "open", "show", "hint", "simulate", "render", "puzzles")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PrivetError(f"{message} (see {self.prog} --help)")


class _Version(argparse.Action):
    """Looks the version up only when asked, since that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib import metadata

        try:
            print(f"privet {metadata.version('privet')}")
        except metadata.PackageNotFoundError:
            print("privet (not installed; running from its source)")
        parser.exit()


def _open_menu(args: argparse.Namespace) -> int:
    from privet.app.launch import open_window

    return open_window(None)


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    about = "Privet and Invasive Species, two tabletop games. With no command, the window opens on the menu."
    parser = _Parser(prog="privet", description=about)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run=_open_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    # Only help and mistakes need every command loaded.
    for name in argv[:1] if not argv or argv[0] in COMMANDS else COMMANDS:
        module = import_module(f"privet.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _run(argv: Sequence[str]) -> int:
    try:
        args = _parser(argv).parse_args(argv)
    except SystemExit:  # after --help or --version
        return 0
    scripted = in_the_c_locale() or getattr(args, "json", False)
    language.use(language.ENGLISH if scripted else load_settings()[0].language)
    status: int = args.run(args)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")  # not every terminal has every letter
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)
    except PrivetError as error:
        complain(error)
        return REFUSED
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()
        return 141
    except OSError as error:  # such as output to a full disk
        complain(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
        _drop_output()
        return REFUSED
    except Exception as error:
        from privet.storage.crash import report

        complain(report(error, None))
        return 1
    return status


def _drop_output() -> None:
    """Or Python would try to flush it again on leaving, and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
