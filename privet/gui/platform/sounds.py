"""Sound, if this computer has any."""

from contextlib import suppress
from functools import cached_property
from typing import Any

import pyglet

from privet.core.files import asset_dir


class Sounds:
    """Each audio driver fails in a way of its own, and every one of them means silence."""

    def __init__(self) -> None:
        self._players: dict[str, Any] = {}  # one for each sound, so that none pile up

    @cached_property
    def loaded(self) -> dict[str, Any]:
        with suppress(Exception):
            # pyglet's stand-in for a missing sound card keeps a thread busy, to no end.
            driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
            if type(driver).__name__ not in ("SilentDriver", "NoneType"):
                files = (asset_dir("assets") / "sounds").glob("*.wav")
                return {path.stem: pyglet.media.load(str(path), streaming=False) for path in files}
        return {}

    def play(self, name: str, volume: float) -> None:
        if source := self.loaded.get(name):
            self._stop(name)
            with suppress(Exception):
                player = self._players[name] = pyglet.media.Player()
                player.volume = volume
                player.queue(source)
                player.play()

    def close(self) -> None:
        for name in list(self._players):
            self._stop(name)

    def _stop(self, name: str) -> None:
        with suppress(Exception):
            self._players.pop(name).delete()
