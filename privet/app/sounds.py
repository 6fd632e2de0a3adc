"""Sound, if this computer has any."""

from functools import cache
from typing import Any

import pyglet

from privet.core.files import shipped


@cache
def _load(name: str) -> Any:
    return pyglet.media.load(str(shipped("assets") / "sounds" / f"{name}.wav"), streaming=False)


class Sounds:
    def __init__(self) -> None:
        self._players: dict[str, Any] = {}  # one for each sound, so that none pile up
        self._broken = False

    def play(self, name: str, volume: float) -> None:
        if self._broken:
            return
        try:
            if old := self._players.pop(name, None):
                old.delete()
            player = self._players[name] = pyglet.media.Player()
            player.volume = volume
            player.queue(_load(name))
            player.play()
        except Exception:  # each audio driver fails in its own way, and all of them mean silence
            self._broken = True
