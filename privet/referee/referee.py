"""The one turn loop. The window, the terminal, `simulate` and the API all play through it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import call
from typing import Generic

from privet.core import limits
from privet.core.engine import Autoplay
from privet.core.errors import Illegal
from privet.core.game import Names, S, View
from privet.core.match import Match
from privet.core.record import OWN_BOT
from privet.games import engine_of
from privet.i18n.language import tr
from privet.referee import jobs, own_bot
from privet.referee.jobs import Hint, Job
from privet.storage.saved_match import SavedMatch

_MAX_AUTOPLAY = 5000  # moves, after which the person takes over; some rules let a game go on for ever


def what_help_costs(match: Match[S], seat: int) -> str | None:
    """Return a warning if help would stop this game from counting as a daily or as a best score."""
    if match.setup.was_helped(seat) or match.setup.copy:
        return None
    if match.setup.daily:
        return tr("After this, today's daily game will not count.")
    return tr("After this, the game cannot be a best score.") if match.game.category(match.state) else None


class Referee(Generic[S]):
    scripted = False  # True for a lesson or a puzzle. Those offer no autoplay

    def __init__(self, saved: SavedMatch[S]) -> None:
        self.saved, self.match = saved, saved.match
        # Called for each move once it is saved, with the positions before and after it, and its index.
        self.on_move: Callable[[S, str, S, int], None] = lambda before, move, after, cursor: None
        self.ending = False  # an early end has been asked for, and waits until the rules allow it
        self.autoplay_seats: dict[int, int] = {}  # for each seat on autoplay, the cursor at which it started

    @property
    def live(self) -> bool:
        """Whether moves can still be made."""
        return not self.match.state.over and self.match.cursor < limits.MOVES

    def play(self, move: str) -> None:
        self.match.play(move)
        self._advance_from(self.match.cursor - 1)

    def advance(self) -> None:
        """Make automatic moves until somebody has to decide."""
        self._advance_from(self.match.cursor)

    def _advance_from(self, cursor: int) -> None:
        match = self.match
        while self.live and (move := self.unasked_move()):
            match.play(move)
        if self.autoplay_seats and match.cursor > max(self.autoplay_seats.values()) + _MAX_AUTOPLAY:
            self.autoplay_seats.clear()
        self.saved.save()
        for at in range(cursor, match.cursor):
            self.on_move(match.states[at], match.moves[at], match.states[at + 1], at)

    def unasked_move(self) -> str | None:
        """Return the next move if nobody chooses it."""
        for move in self.match.game.early_ending if self.ending else ():
            with suppress(Illegal):
                self.match.state.play(move)
                return move
        return self.match.automatic()

    def computer(self) -> Job[str] | None:
        """Return a job that chooses the next move, if a computer is to make it."""
        if self.autoplaying and (policy := self.autoplay):
            return partial(policy.choose, self.match.state.view())
        game, state, player = self.match.game, self.match.state, self.match.player
        if not (self.live and player.bot):
            return None
        if player.bot != OWN_BOT:
            return partial(jobs.choose, game, state.view(), player.bot)
        return (
            partial(own_bot.choose, player.source, limits.BOT_SECONDS, game, state) if player.source else None
        )

    @property
    def vacant_seat(self) -> int | None:
        """A seat that somebody must take, because an own bot played it and its file is not known."""
        players = enumerate(self.match.setup.players if self.live else ())
        return next((seat for seat, player in players if player.bot == OWN_BOT and not player.source), None)

    def play_out(self, ask: Callable[[], None], think: Callable[[Job[str]], str | None] = call) -> None:
        """Play to the end. `ask` lets a person move or undo, and `think` runs a computer's job.

        `think` returns None if it has given the seat to somebody else.
        """
        self.advance()
        while self.live:
            if not (job := self.computer()):
                ask()
            elif (move := think(job)) is not None:
                self.play(move)

    def hint(self, names: Names, brief: bool = False) -> Job[Hint]:
        """Return a job that finds a hint. Call `helped` when its answer is shown."""
        if self.match.setup.no_hints:
            raise Illegal(tr("hints are switched off in this game"))
        return partial(jobs.hint, self.match.game, self.match.state.view(), names, brief=brief)

    def helped(self) -> None:
        self.match.mark_helped(self.match.state.turn)
        self.saved.save()

    def cost_of_help(self, seat: int | None) -> str | None:
        """Return the warning of `what_help_costs`, unless this game is not saved and so never counts."""
        return None if seat is None or not self.saved.path else what_help_costs(self.match, seat)

    def undo(self) -> None:
        """Undo a person's last decision. Turns on autoplay are undone together with the request for it."""
        match = self.match
        self.saved.undo()
        while self.autoplay_seats.get(match.state.turn, match.cursor) < match.cursor and match.can_undo:
            self.saved.undo()
        for seat in [seat for seat, start in self.autoplay_seats.items() if start >= match.cursor]:
            del self.autoplay_seats[seat]
        self.ending = False

    def redo(self) -> None:
        self.saved.redo()

    def take_back(self, cursor: int) -> None:
        self.match.withdraw(cursor)

    @property
    def autoplay(self) -> Autoplay[View] | None:
        return None if self.scripted else engine_of(self.match.game).autoplay

    @property
    def autoplaying(self) -> bool:
        """Whether the person to move has left their turns to the game's policy."""
        return self.live and self.match.state.turn in self.autoplay_seats and not self.match.player.bot

    def check_autoplay(self) -> Autoplay[View]:
        """Return the game's policy, or raise `Illegal` if it cannot take over now."""
        if not (policy := self.autoplay):
            raise Illegal(tr("here you must play every turn yourself"))
        if not self.live or self.match.player.bot:
            raise Illegal(tr("only a person can ask for that, on their own turn"))
        if refusal := policy.refusal(self.match.state.view()):
            raise Illegal(refusal)
        return policy

    def start_autoplay(self) -> None:
        self.check_autoplay()
        self.autoplay_seats[self.match.state.turn] = self.match.cursor

    def end_early(self) -> None:
        """End the game as soon as the cube or card in hand is finished."""
        self.ending = True
        self.advance()
