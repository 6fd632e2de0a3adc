"""The command line. Each command is a module with `add_arguments` and `run`; its docstring is its help."""

import argparse
import sys
from collections.abc import Sequence
from typing import Any, NoReturn, Protocol

from privet.cli import hint, play, puzzles, render, show, simulate, streams, wildcards
from privet.cli import open as open_game
from privet.cli.haste import in_haste
from privet.cli.output import REFUSED, complain
from privet.core.errors import PrivetError
from privet.i18n import language
from privet.i18n.catalogues import in_the_c_locale
from privet.storage.settings import load_settings


class Command(Protocol):
    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, args: argparse.Namespace) -> int: ...


COMMANDS: dict[str, Command] = {
    "play": play,
    "open": open_game,
    "show": show,
    "hint": hint,
    "simulate": simulate,
    "render": render,
    "puzzles": puzzles,
}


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
    with in_haste():
        from privet.gui.platform.launch import open_window

        return open_window(None)


def _parser() -> argparse.ArgumentParser:
    about = "Privet and Invasive Species, two tabletop games. With no command, the window opens on the menu."
    parser = _Parser(prog="privet", description=about)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run=_open_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _run(argv: Sequence[str]) -> int:
    try:
        args = _parser().parse_args(argv)
    except SystemExit:  # after --help or --version
        return 0
    scripted = in_the_c_locale() or getattr(args, "json", False)
    language.use(language.ENGLISH if scripted else load_settings()[0].language)
    unmatched = wildcards.expand(args) if wildcards.LEFT_TO_US else []
    for problem in unmatched:
        complain(problem)
    status: int = args.run(args)
    return status or (REFUSED if unmatched else 0)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    unheard = streams.stderr_is_hidden(argv)
    streams.prepare()
    status, problem = _attempt(argv)
    if problem:
        complain(problem)
        if unheard:
            from privet.cli.alert import alert

            alert(problem)
    return status


def _attempt(argv: Sequence[str]) -> tuple[int, str]:
    """The exit status, and anything that went wrong."""
    try:
        status = _run(argv)
        sys.stdout.flush()
    except PrivetError as error:
        return REFUSED, str(error)
    except KeyboardInterrupt:
        return 130, ""
    except OSError as error:  # such as output to a full disk
        gone = streams.reader_has_gone(error)
        streams.drop_output()
        problem = f"{error.filename or 'input or output failed'}: {error.strerror or error}"
        return (141, "") if gone else (REFUSED, problem)
    except Exception as error:
        from privet.storage.crash import report

        return 1, report(error, None)
    return status, ""
