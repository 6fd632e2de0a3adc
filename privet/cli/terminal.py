"""Games and puzzles in the terminal, one move a line. Everything is in sentences, for screen readers."""

import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from privet.cli import format_match
from privet.cli.output import REFUSED, complain
from privet.core import limits
from privet.core.errors import Malformed, PrivetError
from privet.core.game import State, TextUI, View
from privet.core.match import tidy
from privet.core.options import TABLE_RULES
from privet.core.record import HELP, LEVELS, OWN_BOT
from privet.games import engine_of, puzzles_of, text_ui_of
from privet.i18n.formatting import decimal, listed, quoted, sanitize, sentence
from privet.i18n.language import N_, tr, tr_words, trn
from privet.referee.jobs import Hint, Job
from privet.referee.puzzle import PuzzleReferee
from privet.referee.referee import Referee
from privet.referee.worker import BlockingWorker
from privet.storage import crash
from privet.storage.codes import code_of
from privet.storage.puzzles import following
from privet.storage.saved_match import SavedMatch

# Translators: each line begins with a typed word. Use the same words as in the list of them.
_HELP = N_("""\
again: hear your choices again.
more: hear all about this turn.
moves: hear every move that you can make.
status: hear how everybody is doing.
rules: hear how to play.
board: see a drawing.
hint: get help with a move.
undo: take your move back.
quit: leave.""")
_GAME_HELP = N_("""\
redo: make that move again.
code: get a code that gives a friend the same game.
end: end the game early.""")
# Translators: typed words. Keep their order. Give one word for each, or several with / between them.
_WORDS = N_("help, again, more, moves, status, rules, board, look, hint, undo, redo, code, end, quit, yes")
# Translators: several dice that show 1, 2 and so on. They replace "[1]s" for a screen reader.
_DICE = N_("ones, twos, threes, fours, fives, sixes")
_QUIT = ("quit", "exit")
_ENDINGS = ("stop", "end")  # both work in every game


def _plain(word: str) -> str:
    """Return a word without accents and hyphens, which players often leave out."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", word.casefold())))


class Terminal:
    def __init__(self, saved: SavedMatch[State]) -> None:
        self.saved, self.match = saved, saved.match
        self.referee = Referee(saved)
        self.referee.on_move = self._narrate
        self._reported_trouble: str | None = None
        self._status = 0  # to exit with
        self._offered: set[int] = set()  # the seats that have been offered autoplay

    def _say(self, *lines: str) -> None:
        """Print lines for a screen reader, which would read "[6]s" as "six ess". Typed text is left alone."""
        plurals = {str(number): forms[0] for number, forms in enumerate(tr_words(_DICE).values(), 1)}
        typed = [*self.match.names, *map(sanitize, self.match.setup.rules.get(TABLE_RULES, ()))]
        pattern = "|".join([*(re.escape(text) for text in typed if "[" in text), r"\[([1-6])\]([a-z]*)"])

        def spoken(found: re.Match[str]) -> str:
            return (found[2] and plurals.get(found[1])) or found[1] or found[0]

        for line in lines:
            print(re.sub(pattern, spoken, line), flush=True)

    @property
    def text_ui(self) -> TextUI[View]:
        text_ui, level = text_ui_of(self.match.game), HELP.get(self.match.player.help or "")
        return text_ui.for_help(level) if text_ui.for_help and level is not None else text_ui

    def run(self) -> int:
        try:
            self.saved.save()
            self._report_trouble()
            self._say(*self._heading())
            self._play()
        except EOFError:
            pass
        except KeyboardInterrupt:
            self.saved.save()  # Ctrl-C may have come between a move and its saving
            self._leave()
            raise
        except (PrivetError, OSError):
            raise
        except Exception as error:
            complain(crash.report(error, self.saved.path))
            return 1
        self._leave()
        return self._status

    def _heading(self) -> list[str]:
        return format_match.heading(self.match)

    def _help(self) -> list[str]:
        goal = self.text_ui.rules(self.match.state.view())[0]
        return [
            goal,
            *(tr(part) for part in (self.text_ui.help, _HELP, _GAME_HELP, self.text_ui.endings) if part),
        ]

    def _code(self) -> str:
        return code_of(self.match.record)

    def _play(self) -> None:
        match = self.match
        if self.referee.live:
            self._say(tr("Type help to learn how to play."))
        while (seat := self.referee.vacant_seat) is not None:
            self._offer_seat(seat)
        with BlockingWorker() as worker:
            self.referee.play_out(self._ask, partial(self._think, worker))
        limit = tr("This game has reached the limit of {most} moves.", most=decimal(limits.MOVES, 0))
        ending = format_match.verdict(match) if match.state.over else limit
        self._say("", *self.text_ui.status(match.state.view(), match.names), ending)

    def _think(self, worker: BlockingWorker, job: Job[str]) -> str | None:
        """Return a computer's move. If a bot of one's own fails, offer its seat and return None."""
        if self.match.player.bot != OWN_BOT:
            return job()
        try:
            return worker.run(job)
        except PrivetError as error:
            worker.close()  # the bot may still be running
            complain(error)
        self._status = REFUSED  # unless somebody takes the seat
        self._offer_seat(self.match.state.turn)
        self._status = 0
        return None

    def _offer_seat(self, seat: int) -> None:
        question = tr("Who takes the seat of {name}?", name=self.match.names[seat])
        kinds: dict[str, str | None] = {"human": None} | {level: level for level in LEVELS}
        answer = ""
        while answer not in kinds:
            self._say(question, tr("Type {words}.", words=listed([*kinds, "quit"], "or")))
            if (answer := self._read()) in _QUIT:
                raise EOFError
        self.saved.hand_over(seat, kinds[answer])

    def _narrate(self, before: State, move: str, after: State, cursor: int) -> None:
        names, computer = self.match.names, bool(self.match.setup.players[before.turn].bot)
        if narrate := self.text_ui.narrate:
            told = narrate(before.view(), move, after.view(), names, computer)
        else:
            told = self.match.game.narrate(before, move, after, names)
        if told:
            self._say(told)
        self._report_trouble()

    def _ask(self) -> None:
        """Answer commands until one of them changes the position."""
        cursor = self.match.cursor
        self._say("", *self.text_ui.prompt(self.match.state.view(), self.match.names))
        self._offer_autoplay()
        while self.match.cursor == cursor and not self.referee.autoplaying:
            try:
                self._run_command(self._read())
            except PrivetError as error:
                self._say(sentence(str(error)))
            self._report_trouble()

    def _read(self) -> str:
        if sys.stdin is None:
            raise EOFError
        line = tidy(sanitize(input("> " if sys.stdin.isatty() else "").lstrip("\ufeff")))
        words = tr_words(_WORDS, *self.text_ui.words)
        english = {_plain(form): word for word, forms in words.items() for form in forms}
        return " ".join(word if word in words else english.get(_plain(word), word) for word in line.split())

    def _spoken(self, move: str) -> str:
        """Return a legal move as the player would type it, in their language."""
        words = tr_words(*self.text_ui.words)
        named = self.text_ui.write_names(self.match.state.view(), move)
        return " ".join(words.get(word, [word])[0] for word in named.split())

    def _run_command(self, line: str) -> None:
        match, view = self.match, self.match.state.view()
        commands: dict[str, Callable[[], None]] = {
            "": lambda: None,
            "help": lambda: self._say(*self._help()),
            "again": lambda: self._say(*self.text_ui.prompt(view, match.names)),
            "more": lambda: self._say(*self.text_ui.question(view, match.names)),
            "moves": lambda: self._say("; ".join(map(self._spoken, view.legal())) + "."),
            "status": lambda: self._say(*self.text_ui.status(view, match.names)),
            "board": lambda: self._say(*self.text_ui.diagram(view, match.names)),
            "rules": lambda: self._say(*self.text_ui.rules(view), *self._heading()),
            "code": lambda: self._say(self._code()),
            "hint": self._hint,
            "undo": self._undo,
            "redo": self._redo,
        }
        if policy := engine_of(match.game).autoplay:
            commands[policy.command] = self._start_autoplay
        if line in _QUIT:
            raise EOFError
        if line in commands:
            commands[line]()
        elif line.split()[0] == "look":
            self._say(*self.text_ui.look(view, line.removeprefix("look").strip(), match.names))
        elif line in _ENDINGS:
            self._end_early()
        else:
            self._move(line, view)

    def _move(self, line: str, view: View) -> None:
        try:
            self.referee.play(_with_verb(self.text_ui.read_names(view, line), view.legal()))
        except Malformed:  # its own message explains how records write moves
            example = self._spoken(view.legal()[0])
            self._say(
                tr("{typed} is not a move. Try {move}, or type help.", typed=quoted(line), move=example)
            )

    def _accepts_cost(self, seat: int | None) -> bool:
        """Warn of what help would cost this seat, and return whether the player still wants it."""
        if not (cost := self.referee.cost_of_help(seat)):
            return True
        self._say(cost)
        return self._confirmed(tr("Do you still want to?"))

    def _hint(self) -> None:
        job = self.referee.hint(self.match.names)
        if self._accepts_cost(self.match.state.turn):
            hint = job()
            self.referee.helped()
            self._say(self._advice(hint))

    def _advice(self, hint: Hint) -> str:
        return tr("Hint: {move}. {reason}", move=self._spoken(hint.move), reason=hint.reason).rstrip()

    def _undo(self) -> None:
        if self._accepts_cost(self.match.seat_that_saw_ahead):
            before = self.match.setup
            self.referee.undo()
            self._say(
                tr("Move taken back.")
                if self.match.setup == before
                else tr("Move taken back. That counts as a hint.")
            )

    def _redo(self) -> None:
        self.referee.redo()
        self._say(tr("Move made again."))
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
            self._say(f"{offer} {policy.forecast(view)}")

    def _start_autoplay(self) -> None:
        self._say(self.referee.check_autoplay().forecast(self.match.state.view()))
        if self._confirmed(tr("Let the computer finish for you?")):
            self.referee.start_autoplay()

    def _confirmed(self, question: str) -> bool:
        """Ask for a yes at a keyboard. Piped input is never asked."""
        if sys.stdin.isatty():
            self._say(question, tr("Type yes or no."))
            if self._read() not in ("y", "yes"):
                self._say(tr("Play goes on."))
                return False
        return True

    def _end_early(self) -> None:
        if not self._confirmed(tr("End this game for good?")):
            return
        self.referee.end_early()
        if not self.match.state.over:
            self._say(tr("The game ends once this turn is finished."))

    def _report_trouble(self) -> None:
        """Report a problem with saving, but only once while it lasts."""
        if (trouble := self._trouble()) not in (None, self._reported_trouble):
            complain(trouble)
        self._reported_trouble = trouble

    def _trouble(self) -> str | None:
        return self.saved.trouble

    def _leave(self) -> None:
        path, live = self.saved.path, self.referee.live
        if live and self.referee.ending:
            self._say(tr("The turn was not finished, so the game has not ended."))
        if self.saved.unsaved:
            self._say(tr("The game is not saved."))
        elif path and path.exists():
            where = sanitize(str(path))
            told = [tr("The game is saved in {path}.", path=where)]
            told += [tr("To go on with it, run: {command}", command=f'privet open --text "{where}"')] * live
            print(*told, flush=True)  # `say` might change the path


def _with_verb(line: str, legal: Sequence[str]) -> str:
    """Add the verb that a player may leave out. An illegal place gets one too, so the rules can say why."""
    verbs = [move.split()[0] for move in legal if " " in move]
    bare = line in (move.partition(" ")[2] for move in legal) or not line.split()[0].isalpha()
    return f"{verbs[0]} {line}" if verbs and bare else line


class PuzzleTerminal(Terminal):
    referee: PuzzleReferee

    def __init__(self, referee: PuzzleReferee) -> None:
        super().__init__(referee.saved)
        self.referee = referee
        referee.on_move = self._narrate

    def _heading(self) -> list[str]:
        goal = self.referee.puzzle.goal
        return [self.referee.title, f"{goal.title}. {goal.task(self.referee.line)}"]

    def _play(self) -> None:
        referee = self.referee
        self._say(tr("Type help to learn how to play."), tr("A hint costs a star."))
        while True:
            self._say("", *puzzles_of(self.match.game).survey(self.match.state, self.match.names))
            referee.play_out(self._ask)
            assert referee.outcome
            self._report_trouble()
            if referee.outcome.solved:
                break
            missed = sentence(tr("That did not work"))
            verdict = tr("You won by luck, with one star.") if referee.outcome.lucky else missed
            self._say(
                "",
                f"{verdict} {referee.outcome.why}",
                tr("Try again from the start, or type quit."),
            )
            referee.try_again()
            self._say(*self._heading())
        solved = trn("Solved, with {n} star.", "Solved, with {n} stars.", referee.stars)
        self._say("", f"{solved} {referee.outcome.why}")
        if referee.day and referee.streak:
            self._say(trn("That is {n} day in a row.", "That is {n} days in a row.", referee.streak))
        if entry := following(referee.puzzle.id):
            self._say(tr("For the next one: privet play --text --puzzle {id}", id=entry.id))

    def _help(self) -> list[str]:
        return [*self._heading(), tr(self.text_ui.help), tr(_HELP)]

    def _code(self) -> str:
        return f"privet play --puzzle {self.referee.puzzle.id}"  # a game code would start from the first move

    def _hint(self) -> None:
        hint = self.referee.give_help()
        self._say(self._advice(hint) if hint.move else hint.reason)

    def _trouble(self) -> str | None:
        return self.referee.trouble
