"""The offer to wind down, and the figure that goes with it."""

from privet.games.hexes.ai import wind_down
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.wind_down import promised
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.i18n.language import tr


class WindDownOffer:
    """Its positions are told apart by identity: after any move or undo, it starts afresh."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._cached = shell, Cache()
        self._asked_in: State | None = None
        self._known: tuple[State, int | None] | None = None

    def ask(self, state: State | None) -> None:
        """The player wants to hear of it, due or not; or, with None, no longer."""
        self._asked_in = state
        self._shell.refresh()

    def asked(self, state: State) -> bool:
        return self._asked_in is state

    def _due(self, state: State) -> bool:
        return self._cached("due", state, lambda: wind_down.due(state))

    def stands(self, state: State) -> bool:
        return not (state.placed or state.thinning) and (self.asked(state) or self._due(state))

    def study(self, state: State) -> None:
        """Have the ending played out in the background."""

        def found(kept: int | None) -> None:
            self._known = state, kept
            self._shell.refresh()

        if not (self._known and self._known[0] is state) and not self._shell.worker.busy:
            self._shell.worker.submit(wind_down.sure_score, (state,), found, lambda _: found(None))

    def words(self, state: State) -> str:
        told = [tr("Little is left to gain.") if self._due(state) else tr("You would plant no more [6]s.")]
        if self._known and self._known[0] is state:
            told.append(promised(self._known[1], state.scores[state.turn]))
        return " ".join(told)
