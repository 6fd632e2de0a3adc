"""A game in the terminal, a move a line. Everything is said in sentences, for a screen reader too."""

import sys
from collections.abc import Callable, Sequence

from privet.cli import format_match
from privet.cli.output import complain
from privet.core import limits
from privet.core.appearance import HELP
from privet.core.errors import PrivetError
from privet.core.game import State, View
from privet.core.match import tidy
from privet.core.text_ui import TextUI
from privet.games import engine_of, text_ui_of
from privet.i18n.formatting import decimal, sanitize, sentence
from privet.i18n.language import N_, tr
from privet.referee.referee import Referee
from privet.storage import crash
from privet.storage.codes import code_of
from privet.storage.saved_match import SavedMatch

_HELP = N_("""\
moves: list every move that you can make.
status: how everybody stands.
board: a diagram.
rules: who is playing, and the variants in force.
hint: a good move and why. It marks the game as assisted.
undo, redo: go back to the last decision, or forward again.
code: a code that gives a friend the same game.
quit: leave. The game is saved after every move.""")
_ENDINGS = ("stop", "end")  # either will do in any game


def say(*lines: str) -> None:
    for line in lines:
        print(line, flush=True)


class Terminal:
    def __init__(self, saved: SavedMatch[State]) -> None:
        self.saved, self.match = saved, saved.match
        self.referee = Referee(saved)
        self.referee.on_move = self._tell
        self._told_trouble: str | None = None
        self._offered: set[int] = set()  # the seats that have been offered autoplay

    @property
    def text_ui(self) -> TextUI[View]:
        text_ui, level = text_ui_of(self.match.game), HELP.get(self.match.player.help or "")
        return text_ui.for_help(level) if text_ui.for_help and level is not None else text_ui

    def run(self) -> int:
        try:
            self.saved.save()
            self._tell_trouble()
            say(*self._heading())
            self._play_on()
        except EOFError:
            pass
        except KeyboardInterrupt:
            self.saved.save()  # it may have come between a move and its saving
            self._leave()
            raise
        except (PrivetError, OSError):
            raise
        except Exception as error:
            complain(crash.report(error, self.saved.path))
            return 1
        self._leave()
        return 0

    def _heading(self) -> list[str]:
        return format_match.heading(self.match)

    def _help(self) -> list[str]:
        return [tr(part) for part in (self.text_ui.help, self.text_ui.endings, _HELP) if part]

    def _code(self) -> str:
        return code_of(self.match.record)

    def _play_on(self) -> None:
        match = self.match
        if self.referee.live:
            say(tr("Type help for the commands."))
        self.referee.play_out(self._ask)
        limit = tr("This game has reached the limit of {most} moves.", most=decimal(limits.MOVES, 0))
        ending = format_match.verdict(match) if match.state.over else limit
        say("", *self.text_ui.status(match.state.view(), match.names), ending)

    def _tell(self, before: State, move: str, after: State, cursor: int) -> None:
        told = self.match.game.narrate(before, move, after, self.match.names)
        if told:
            say(" ".join([told, *self.text_ui.aside(before.view(), after.view())]))
        self._tell_trouble()

    def _ask(self) -> None:
        """Answer commands until one of them changes the position."""
        cursor = self.match.cursor
        say("", *self.text_ui.question(self.match.state.view(), self.match.names))
        self._offer_autoplay()
        while self.match.cursor == cursor and not self.referee.autoplaying:
            try:
                self._obey(self._read())
            except PrivetError as error:
                say(sentence(str(error)))
            self._tell_trouble()

    def _read(self) -> str:
        if sys.stdin is None:
            raise EOFError
        return tidy(sanitize(input("> " if sys.stdin.isatty() else "").lstrip("\ufeff")))

    def _obey(self, line: str) -> None:
        match, view = self.match, self.match.state.view()
        commands: dict[str, Callable[[], None]] = {
            "": lambda: None,
            "help": lambda: say(*self._help()),
            "moves": lambda: say("; ".join(view.legal()) + "."),
            "status": lambda: say(*self.text_ui.status(view, match.names)),
            "board": lambda: say(*self.text_ui.diagram(view, match.names)),
            "rules": lambda: say(*self._heading()),
            "code": lambda: say(self._code()),
            "hint": self._hint,
            "undo": self._undo,
            "redo": self._redo,
        }
        if policy := engine_of(match.game).autoplay:
            commands[policy.command] = self._start_autoplay
        if line in ("quit", "exit"):
            raise EOFError
        if line in commands:
            commands[line]()
        elif line.split()[0] == "look":
            say(*self.text_ui.look(view, line.removeprefix("look").strip(), match.names))
        elif line in _ENDINGS:
            self._end_early()
        else:
            self.referee.play(_with_verb(self.text_ui.read_names(view, line), view.legal()))

    def _accepts_cost(self, seat: int | None) -> bool:
        """A script is told too, but means what it says."""
        if not (cost := self.referee.cost_of_help(seat)):
            return True
        say(cost)
        return self._confirmed(tr("Type yes to accept that, or anything else to play on."))

    def _hint(self) -> None:
        job = self.referee.hint(self.match.names)
        if self._accepts_cost(self.match.state.turn):
            move, reason = job()
            self.referee.helped()
            move = self.text_ui.write_names(self.match.state.view(), move)
            say(tr("Hint: {move}. {reason}", move=move, reason=reason))

    def _undo(self) -> None:
        if self._accepts_cost(self.match.seat_that_saw_ahead):
            before = self.match.setup
            self.referee.undo()
            say(
                tr("Undone.") if self.match.setup == before else tr("Undone. The game is marked as assisted.")
            )

    def _redo(self) -> None:
        self.referee.redo()
        say(tr("Redone."))
        self.referee.advance()

    def _offer_autoplay(self) -> None:
        policy, seat, view = self.referee.autoplay, self.match.state.turn, self.match.state.view()
        if (
            policy
            and seat not in self._offered
            and not policy.refusal(view)
            and (offer := policy.offer(view))
        ):
            self._offered.add(seat)
            say(f"{offer} {policy.forecast(view)}")

    def _start_autoplay(self) -> None:
        say(self.referee.check_autoplay().forecast(self.match.state.view()))
        if self._confirmed(tr("Let your turns play themselves? Type yes, or anything else to play on.")):
            self.referee.start_autoplay()

    def _confirmed(self, question: str) -> bool:
        """A script means what it says, but a person may have meant something else."""
        if sys.stdin.isatty():
            say(question)
            if self._read() not in ("y", "yes"):
                say(tr("Play goes on."))
                return False
        return True

    def _end_early(self) -> None:
        if not self._confirmed(tr("End this game for good? Type yes, or anything else to play on.")):
            return
        self.referee.end_early()
        if not self.match.state.over:
            say(tr("The game ends once this turn is finished."))

    def _tell_trouble(self) -> None:
        """A disk that stays full is mentioned once."""
        if (trouble := self._trouble()) not in (None, self._told_trouble):
            complain(trouble)
        self._told_trouble = trouble

    def _trouble(self) -> str | None:
        return self.saved.trouble

    def _leave(self) -> None:
        path, live = self.saved.path, self.referee.live
        if live and self.referee.ending:
            say(tr("The turn was not finished, so the game has not ended."))
        if self.saved.unsaved:
            say(tr("The game is not saved."))
        elif path and path.exists():
            where = sanitize(str(path))
            told = [tr("The game is saved in {path}.", path=where)]
            told += [tr("To go on with it, run: {command}", command=f'privet open --text "{where}"')] * live
            say(" ".join(told))


def _with_verb(line: str, legal: Sequence[str]) -> str:
    """The verb may be left out. A bare place gets one even if it is no move, so that the rules say why."""
    verbs = [move.split()[0] for move in legal if " " in move]
    bare = line in (move.partition(" ")[2] for move in legal) or not line.split()[0].isalpha()
    return f"{verbs[0]} {line}" if verbs and bare else line
