"""Loading the results of saved games in the background, because replaying many of them is slow."""

from privet.gui.toolkit.shell import Shell
from privet.storage.results import Reading, read_results

_AT_ONCE = 2  # games replayed before the screen opens: too few to notice
_BATCH = 100  # games for each job of the worker: about a second's work


class Records:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.results, self.done = read_results(_AT_ONCE)

    def advance(self) -> None:
        """Start the next batch if the worker is free."""
        if self.done < 1 and not self._shell.worker.busy:
            self._shell.worker.submit(read_results, (_BATCH,), self._receive, self._failed)

    def _receive(self, reading: Reading) -> None:
        if reading.done == self.done:  # no progress: the cache cannot be written, so read all at once
            self._shell.worker.submit(read_results, (-1,), self._receive, self._failed)
        self.results, self.done = reading
        self._shell.refresh()

    def _failed(self, cause: str) -> None:
        self.done = 1
        self._shell.say(cause)
