"""The command line: parses the arguments, runs a command, and turns errors into exit statuses."""

import argparse
import glob
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from privet.cli import output, play, puzzles, records, simulate
from privet.cli.output import REFUSED, complain
from privet.core.errors import PrivetError
from privet.i18n import language
from privet.i18n.catalogues import in_the_c_locale
from privet.storage.settings import load_settings

AddArguments = Callable[[argparse.ArgumentParser], None]
Run = Callable[[argparse.Namespace], int]
# The docstring of a command's second function is its help.
COMMANDS: dict[str, tuple[AddArguments, Run]] = {
    "play": (play.play_arguments, play.play),
    "open": (play.open_arguments, play.open_game),
    "show": (records.show_arguments, records.show),
    "hint": (records.hint_arguments, records.hint),
    "simulate": (simulate.simulate_arguments, simulate.run_simulation),
    "render": (records.render_arguments, records.render),
    "puzzles": (puzzles.puzzles_arguments, puzzles.list_puzzles),
    "backup": (records.archive_argument, records.run_backup),
    "restore": (records.archive_argument, records.run_restore),
}
EXPAND_WILDCARDS = sys.platform == "win32"  # its shells leave `*` and `?` to each program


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


def _parser() -> argparse.ArgumentParser:
    about = "Privet and Invasive Species, two tabletop games. With no command, the window opens on the menu."
    parser = _Parser(prog="privet", description=about)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run=play.open_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (add_arguments, run) in COMMANDS.items():
        command = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        add_arguments(command)
        command.set_defaults(run=run)
    return parser


def _run(argv: Sequence[str]) -> int:
    try:
        args = _parser().parse_args(argv)
    except SystemExit:  # after --help or --version
        return 0
    scripted = in_the_c_locale() or getattr(args, "json", False)
    language.use(language.ENGLISH if scripted else load_settings()[0].language)
    unmatched = _expand_wildcards(args) if EXPAND_WILDCARDS else []
    for problem in unmatched:
        complain(problem)
    status: int = args.run(args)
    return status or (REFUSED if unmatched else 0)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    needs_dialog = output.stderr_is_hidden(argv)
    output.prepare_streams()
    status, problem = _attempt(argv)
    if problem:
        complain(problem)
        if needs_dialog:
            output.alert(problem)
    return status


def _attempt(argv: Sequence[str]) -> tuple[int, str]:
    """Run the command. Return its exit status, and the message of any error."""
    try:
        status = _run(argv)
        sys.stdout.flush()
    except PrivetError as error:
        return REFUSED, str(error)
    except KeyboardInterrupt:
        return 130, ""
    except OSError as error:  # such as output to a full disk
        gone = output.reader_has_gone(error)
        output.drop_output()
        problem = f"{error.filename or 'input or output failed'}: {error.strerror or error}"
        return (141, "") if gone else (REFUSED, problem)
    except Exception as error:
        from privet.storage.crash import report

        return 1, report(error, None)
    return status, ""


def _matches(pattern: str) -> list[str]:
    if "*" not in pattern and "?" not in pattern.removeprefix("\\\\?\\"):  # the prefix of a long path
        return [pattern]
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # on Windows, brackets are ordinary letters


def _expand_wildcards(args: argparse.Namespace) -> list[str]:
    """Expand a command's `files` or `file`. Return a message for each pattern that matches nothing."""
    if file := getattr(args, "file", None):
        found = _matches(str(file))
        if not found:
            raise PrivetError(f"{file}: no file matches")
        if len(found) > 1:
            raise PrivetError(f"{file}: {len(found)} files match, and this command takes one")
        args.file = Path(found[0]) if isinstance(file, Path) else found[0]
    matches = [(pattern, _matches(pattern)) for pattern in getattr(args, "files", [])]
    args.files = [name for _, found in matches for name in found]
    return [f"{pattern}: no file matches" for pattern, found in matches if not found]
