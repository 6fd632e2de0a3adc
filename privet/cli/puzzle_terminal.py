"""A puzzle in the terminal."""

from privet.cli.terminal import Terminal, say
from privet.games import puzzles_of
from privet.i18n.language import N_, tr, trn
from privet.referee.puzzle import PuzzleReferee
from privet.storage.puzzles import following

_HELP = N_("""\
moves: list every move that you can make.
status: how everybody stands.
board: a diagram.
rules: the goal.
hint: first the idea, and then the move. Each costs a star.
undo: go back to your last decision.
quit: leave. Only your stars are kept.""")


class PuzzleTerminal(Terminal):
    def __init__(self, setter: PuzzleReferee) -> None:
        super().__init__(setter.saved)
        self.referee = self.setter = setter
        setter.on_move = self._tell

    def _heading(self) -> list[str]:
        goal = self.setter.puzzle.goal
        return [self.setter.title, f"{goal.title}. {goal.task(self.setter.line)}"]

    def _play_on(self) -> None:
        setter = self.setter
        say(tr("Type hint for the idea, hint again for the move, and help for the other commands."))
        while True:
            say("", *puzzles_of(self.match.game).survey(self.match.state, self.match.names))
            setter.play_out(self._ask)
            assert setter.outcome
            self._tell_trouble()
            if setter.outcome.solved:
                break
            say(
                "",
                f"{tr('Not this way.')} {setter.outcome.why}",
                tr("Try again from the start, or type quit."),
            )
            setter.try_again()
            say(*self._heading())
        say(
            "",
            f"{trn('Solved, with {n} star.', 'Solved, with {n} stars.', setter.stars)} {setter.outcome.why}",
        )
        if setter.day and setter.streak:
            say(trn("Your streak is {n} day.", "Your streak is {n} days.", setter.streak))
        if entry := following(setter.puzzle.id):
            say(tr("For the next one: privet play --text --puzzle {id}", id=entry.id))

    def _help(self) -> list[str]:
        return [tr(self.text_ui.help), tr(_HELP)]

    def _code(self) -> str:
        return f"privet play --puzzle {self.setter.puzzle.id}"  # a code would give its game from the start

    def _hint(self) -> None:
        move, words = self.setter.give_help()
        move = move and self.text_ui.write_names(self.match.state.view(), move)
        say(tr("Hint: {move}.", move=move) if move else words)

    def _trouble(self) -> str | None:
        return self.setter.trouble
