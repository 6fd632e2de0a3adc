"""The saved games' results, for a screen that cannot wait while many are replayed."""

from privet.gui.toolkit.shell import Shell
from privet.storage.results import Reading, read_results

_AT_ONCE, _BATCH = 2, 100  # replays: too few to notice, and a second's worth for the worker


class Records:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.results, self.done = read_results(_AT_ONCE)

    def advance(self) -> None:
        """Read on, whenever the worker is free."""
        if self.done < 1 and not self._shell.worker.busy:
            self._shell.worker.submit(read_results, (_BATCH,), self._heard, self._failed)

    def _heard(self, reading: Reading) -> None:
        if reading.done == self.done:  # the cache cannot be written, so batches get no further
            self._shell.worker.submit(read_results, (-1,), self._heard, self._failed)
        self.results, self.done = reading
        self._shell.refresh()

    def _failed(self, cause: str) -> None:
        self.done = 1
        self._shell.say(cause)
