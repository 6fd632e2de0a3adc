"""What the shell needs from a window."""

from typing import Protocol


class Host(Protocol):
    def redraw(self) -> None: ...

    def wake(self) -> None:
        """Like `redraw`, but safe from any thread."""

    def sound(self, name: str, volume: float) -> None: ...

    def fill_screen(self, full: bool) -> None: ...

    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...

    def leave(self) -> None: ...


class HeadlessHost:
    """A host with no window, for a shell that is only laid out or pictured."""

    clipboard = ""

    def redraw(self) -> None:
        pass

    wake = leave = redraw

    def sound(self, name: str, volume: float) -> None:
        pass

    def fill_screen(self, full: bool) -> None:
        pass

    def get_clipboard_text(self) -> str:
        return self.clipboard

    def set_clipboard_text(self, text: str) -> None:
        self.clipboard = text
