"""The offer to wind down the printed game, and the score that it would keep."""

from privet.games.hexes.ai import wind_down
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.wind_down import promised
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.i18n.language import tr


class WindDownOffer:
    """States are compared by identity, so that any move or undo withdraws the offer."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._cached = shell, Cache()
        self._asked_in: State | None = None
        self._estimate: tuple[State, int | None] | None = None

    def ask(self, state: State | None) -> None:
        """Make the offer in this state because the player asked for it. None withdraws it."""
        self._asked_in = state
        self._shell.refresh()

    def was_asked(self, state: State) -> bool:
        return self._asked_in is state

    def _is_due(self, state: State) -> bool:
        return self._cached("due", state, lambda: wind_down.due(state))

    def is_offered(self, state: State) -> bool:
        return self.was_asked(state) or self._is_due(state)

    def estimate(self, state: State) -> None:
        """Have the worker play the ending out, unless it already has."""

        def store(kept: int | None) -> None:
            self._estimate = state, kept
            self._shell.refresh()

        if not (self._estimate and self._estimate[0] is state) and not self._shell.worker.busy:
            self._shell.worker.submit(wind_down.sure_score, (state,), store, lambda _: store(None))

    def text(self, state: State) -> str:
        reason = tr("Little is left to gain.") if self._is_due(state) else tr("You would plant no more [6]s.")
        if self._estimate and self._estimate[0] is state:
            return f"{reason} {promised(self._estimate[1], state.scores[state.turn])}"
        return reason
