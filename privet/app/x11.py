"""Mends to pyglet's keyboard on X11. Elsewhere they change nothing."""

from collections.abc import Sequence
from typing import Any

import pyglet


class MendedWindow(pyglet.window.Window):  # type: ignore[misc]
    def _event_text_symbol(self, event: Any) -> Any:
        # Accents are composed only for the outer window, but keys come to the inner one while the pointer
        # is over it: ^ and then e would give a plain e.
        event.xany.window = self._window
        return super()._event_text_symbol(event)

    def _recreate(self, changes: Sequence[str]) -> None:
        # Full screen is a new window. It needs its own input context, and never hears F11 being let go.
        self._x_ic, self.pressed_keys = None, set[int]()
        super()._recreate(changes)
