"""The referee of a puzzle. Nothing is saved but stars, so puzzles stay out of the statistics."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from privet.core.errors import Illegal
from privet.core.game import State
from privet.core.match import Match
from privet.core.people import assign_names
from privet.core.puzzle import Puzzle, Verdict
from privet.core.record import Player
from privet.games import replay
from privet.i18n.formatting import dated, dotted
from privet.i18n.language import tr, trn
from privet.referee.jobs import Hint
from privet.referee.referee import Referee
from privet.storage.people import load_people, with_saved_profile
from privet.storage.progress import GUEST, MOST_STARS, Day, Progress, change_progress, load_progress
from privet.storage.puzzles import daily_entry
from privet.storage.saved_match import SavedMatch


def _seated(match: Match[State], person: str) -> tuple[Player, ...]:
    """Seat the person against the expert. With no person, as in a review, everybody keeps their name."""
    solver, players = match.state.turn, list(match.setup.players)
    if person:
        players = [Player("")] * len(players)
        players[solver] = with_saved_profile(
            Player(tr(GUEST) if person == GUEST else person), load_people()[0]
        )
    players = [replace(each, bot=None if seat == solver else "expert") for seat, each in enumerate(players)]
    if person == GUEST:
        players[solver] = replace(players[solver], help="list")
    return assign_names(players, match.game.default_names(len(players))) if person else tuple(players)


class PuzzleReferee(Referee[State]):
    scripted = True

    def __init__(self, puzzle: Puzzle[State], person: str, today: date, day: date | None = None) -> None:
        """`day` is the date of a daily puzzle that was chosen from the calendar."""
        match = replay(puzzle.record)
        match.mark(players=_seated(match, person), assisted=True, no_undo=False, daily="", wins=())
        super().__init__(SavedMatch(match, None))
        self.puzzle, self.person, self._start, self._today = puzzle, person, match.cursor, today
        game, day = match.game.name, day or today
        self.day = day if puzzle.id and puzzle.id == daily_entry(game, day).id else None
        progress, self.trouble = load_progress() if puzzle.id else (Progress(), None)
        solver = progress.of(person)
        earlier = solver.day(game, self.day) if self.day else Day(stars=solver.stars.get(puzzle.id, 0))
        self._best, self.attempt = earlier.stars, earlier.attempts + 1
        self.streak = solver.streak(game, today)
        self.help = solver.help_steps(puzzle.id, today)  # the first step is the idea, and the rest are moves
        self._judged: tuple[Sequence[str], Verdict | None] = (match.record.moves, None)

    @property
    def line(self) -> list[State]:
        return self.match.states[self._start : self.match.cursor + 1]

    @property
    def outcome(self) -> Verdict | None:
        moves = self.match.record.moves
        if moves != self._judged[0]:
            self._judged = moves, self.puzzle.goal.outcome(self.line, self.match.names)
        return self._judged[1]

    @property
    def live(self) -> bool:
        return super().live and not self.outcome

    @property
    def stars(self) -> int:
        """Three at the first attempt with no help, one if a move was shown or luck won, and otherwise two."""
        if not self.outcome:
            return 0
        return self._stars_with(self.help) if self.outcome.solved else int(self.outcome.lucky)

    def _stars_with(self, hints: int) -> int:
        return 1 if hints > 1 else 2 if hints or self.attempt > 1 else MOST_STARS

    def cost_of_hint(self) -> str | None:
        """Return a warning if the next hint would cost a star that the solver could still add."""
        now, then = self._stars_with(self.help), self._stars_with(self.help + 1)
        if then == now or self._best >= now or not self.puzzle.id:
            return None
        return trn(
            "With this hint you can still earn {n} star.",
            "With this hint you can still earn {n} stars.",
            then,
        )

    @property
    def title(self) -> str:
        title = f"{tr('Daily puzzle')}, {dated(self.day)}" if self.day else self.puzzle.title
        attempt = tr("attempt {number}", number=self.attempt)
        return dotted(title, attempt) if self.attempt > 1 else title

    def unasked_move(self) -> str | None:
        return self.puzzle.goal.reply(self.line) or self.match.automatic()

    def computer(self) -> None:
        """The puzzle makes every move but the solver's."""

    def play(self, move: str) -> None:
        if not self.live:
            raise Illegal(tr("this attempt is over"))
        super().play(move)
        self._save_progress()

    def give_help(self) -> Hint:
        """Return the puzzle's idea the first time, and the next move from then on."""
        if not self.live:
            raise Illegal(tr("this attempt is over"))
        move = self.puzzle.goal.best(self.line) if self.help else ""
        if move is None:
            return Hint("", tr("You cannot solve it from here. Undo, and try another way."))
        self.help += 1
        self._save_progress()
        return Hint(move, "" if move else self.puzzle.idea)

    @property
    def can_undo(self) -> bool:
        """Whether the solver has made a move."""
        return not self.stars and any(
            not self.puzzle.goal.reply(self.line[:at])
            and not self.match.game.automatic(state, self.match.setup.seed)
            for at, state in enumerate(self.line[:-1], 1)
            if state.turn == self.line[0].turn
        )

    def undo(self) -> None:
        if not self.can_undo:
            raise Illegal(tr("nothing to undo"))
        self.attempt += bool(self.outcome)
        super().undo()

    def try_again(self) -> None:
        self.attempt += bool(self.outcome)
        self.match.rewind(self._start)

    def redo(self) -> None:
        raise Illegal(tr("nothing to redo"))

    def end_early(self) -> None:
        raise Illegal(tr("a puzzle cannot be ended early, but you can leave it"))

    def _save_progress(self) -> None:
        """Called after every move and hint, so that leaving wipes out neither an attempt nor its help."""
        game, id = self.match.game.name, self.puzzle.id

        def change(progress: Progress) -> None:
            person = progress.playing(self.person)
            if self.help:
                person.note_help(id, self._today, self.help)
            if self.day:
                person.note_day(game, self.day, Day(self.attempt, self.stars, self.day < self._today))
                self.streak = person.streak(game, self._today)
            elif self.stars:
                person.stars[id] = max(self.stars, person.stars.get(id, 0))

        if id and (self.stars or self.help or self.day):
            self.trouble = change_progress(change)
        self._best = max(self._best, self.stars)
