"""Sound, if this computer has any."""

from contextlib import suppress
from typing import Any

import pyglet

from privet.core.files import asset_dir
from privet.storage.crash import write_log


class Sounds:
    """Audio drivers fail in many ways. Any failure makes the game silent, and does nothing else."""

    def __init__(self) -> None:
        self._sources: dict[str, Any] | None = None  # None until they are loaded
        self._players: dict[str, Any] = {}  # one for each sound, so that they do not pile up

    def load(self) -> dict[str, Any]:
        if self._sources is None:
            self._sources = {}
            with suppress(Exception):
                # Without a sound card pyglet uses a silent driver, which keeps a thread busy when it plays.
                driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
                if type(driver).__name__ not in ("SilentDriver", "NoneType"):
                    for path in (asset_dir("assets") / "sounds").glob("*.wav"):
                        self._sources[path.stem] = pyglet.media.load(str(path), streaming=False)
        return self._sources

    def play(self, name: str, volume: float) -> None:
        if source := self.load().get(name):
            self._stop(name)
            with suppress(Exception):
                player = self._players[name] = pyglet.media.Player()
                player.volume = volume
                player.queue(source)
                player.play()

    def silence(self, error: Exception) -> None:
        """Play nothing more, after an error from the driver. Only its first error is logged."""
        if self._sources != {}:
            write_log(error, None)
        self._sources = {}
        self.close()

    def close(self) -> None:
        for name in list(self._players):
            self._stop(name)

    def _stop(self, name: str) -> None:
        with suppress(Exception):
            self._players.pop(name).delete()
