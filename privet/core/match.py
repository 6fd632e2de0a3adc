"""A game in progress: a set-up, a list of moves and a cursor."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic

from privet.core import checks, limits
from privet.core.errors import Illegal, Malformed, error_context
from privet.core.game import Game, S
from privet.core.people import COMPUTER_NAMES
from privet.core.record import Player, Record
from privet.core.rng import Rng, fresh_seed
from privet.i18n.formatting import quoted
from privet.i18n.language import tr


def tidy(move: str) -> str:
    """Return a move as a record spells it, whatever its letter case and spacing."""
    return " ".join(move.lower().split()).replace(" ,", ",").replace(", ", ",")


class Match(Generic[S]):
    def __init__(self, game: Game[S], record: Record) -> None:
        """Replay a record, checking every move."""
        check_seats(game, len(record.players))
        self.game = game
        self.setup = replace(record, moves=())
        self.states = [game.start(record)]
        self.moves: list[str] = []
        self.cursor = 0
        for number, move in enumerate(record.moves, 1):
            with error_context(f"move {number} ({quoted(move)})"):
                self.play(move)

    @property
    def state(self) -> S:
        return self.states[self.cursor]

    @property
    def record(self) -> Record:
        return replace(self.setup, moves=tuple(self.moves[: self.cursor]))

    @property
    def names(self) -> tuple[str, ...]:
        """The names to show. Default names are translated into the player's language."""
        ours = self.game.default_names(len(self.setup.players))
        return tuple(
            tr(name) if name in ours or (player.bot and name in COMPUTER_NAMES.values()) else name
            for name, player in zip(self.setup.names, self.setup.players, strict=True)
        )

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.setup.players[self.state.turn]

    def history(self) -> Iterator[tuple[S, str, S]]:
        """Yield each move so far as (position before, move, position after)."""
        return zip(self.states, self.moves[: self.cursor], self.states[1:], strict=False)

    def play(self, move: str) -> None:
        if self.cursor >= limits.MOVES:
            raise Illegal(f"a game is limited to {limits.MOVES:,} moves")
        move = tidy(checks.move(move))
        after = self.state.play(move)
        self.moves[self.cursor :] = [move]
        self.cursor += 1
        self.states[self.cursor :] = [after]

    def automatic(self) -> str | None:
        """Return the next move if nobody chooses it, such as the flip of a card."""
        return self._automatic(self.state)

    def mark(self, **changes: Any) -> None:
        """Change fields of the record other than its moves, such as `assisted` or `players`."""
        if "assisted" in changes:  # without `helped`, it applies to every seat
            changes.setdefault("helped", ())
        self.setup = replace(self.setup, **changes)

    def mark_helped(self, seat: int) -> None:
        """Mark the game as assisted for one player."""
        if not self.setup.was_helped(seat):
            earlier = self.setup.helped if self.setup.assisted else ()
            self.mark(assisted=True, helped=tuple(sorted((*earlier, seat))))

    def rewind(self, cursor: int) -> None:
        """Move the cursor back. Undoing a game's end, or a move that revealed something, is help."""
        if self.state.over and cursor < self.cursor:
            self.mark(assisted=True)
        elif self._reveals_since(cursor):
            self.mark_helped(self.states[cursor].turn)
        self.cursor = cursor

    def _reveals_since(self, cursor: int) -> bool:
        return any(map(self.game.reveals, self.moves[cursor : self.cursor]))

    @property
    def seat_that_saw_ahead(self) -> int | None:
        """The seat for which an undo would count as help, if any."""
        cursor = None if self.state.over else self._last_decision()
        return self.states[cursor].turn if cursor is not None and self._reveals_since(cursor) else None

    def withdraw(self, cursor: int) -> None:
        """Remove one earlier move, and keep the later moves that are still legal."""
        following = self.moves[cursor + 1 : self.cursor]
        self.rewind(cursor)
        del self.moves[cursor:], self.states[cursor + 1 :]
        for move in following:
            with suppress(Illegal):
                self.play(move)

    @property
    def can_undo(self) -> bool:
        return not self.setup.no_undo and any(map(self._is_decision, range(self.cursor)))

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def undo(self) -> None:
        """Go back to a person's last decision, skipping computers' moves and automatic ones."""
        cursor = self._last_decision()
        if cursor is None:
            raise Illegal(
                tr("undo is switched off in this game") if self.setup.no_undo else tr("nothing to undo")
            )
        self.rewind(cursor)

    def redo(self) -> None:
        if not self.can_redo:
            raise Illegal(tr("nothing to redo"))
        following = range(self.cursor + 1, len(self.moves))
        self.cursor = next(filter(self._is_decision, following), len(self.moves))

    def _automatic(self, state: S) -> str | None:
        return None if state.over else self.game.automatic(state, self.setup.seed)

    def _last_decision(self) -> int | None:
        earlier = () if self.setup.no_undo else reversed(range(self.cursor))
        return next(filter(self._is_decision, earlier), None)

    def _is_decision(self, cursor: int) -> bool:
        state = self.states[cursor]
        return not self.setup.players[state.turn].bot and self._automatic(state) is None


def new_match(
    game: Game[S],
    players: Sequence[Player],
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    first: int | None = None,
) -> Match[S]:
    """Deal a new game. The seed and the starter are random unless they are given."""
    check_seats(game, len(players))
    seed = fresh_seed() if seed is None else seed
    first = Rng(seed, "first").below(len(players)) if first is None else first
    record = Record(game.name, tuple(players), seed, first, dict(rules or {}))
    # Writing and reading the record ensures that the game can be loaded after it is saved.
    record = Record.loads(game.set_up(record).dumps())
    match = Match(game, replace(record, players=tuple(players)))  # a file omits each player's `source`
    game.check(match.state)
    return match


def check_seats(game: Game[S], players: int) -> None:
    if players not in game.seats:
        raise Malformed(f"{game.title} is for {game.seats[0]} to {game.seats[-1]} players, not {players}")
