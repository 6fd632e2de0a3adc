"""Gives each clickable hex a key, so that the keyboard reaches it as quickly as the mouse does."""

from collections.abc import Callable
from itertools import takewhile

from privet.core.match import Match
from privet.games.hexes.gui.play.clickable import Clickable
from privet.games.hexes.gui.scene.island import on_screen
from privet.games.hexes.rules.grid import DIRECTIONS, Bitboard, iter_bits
from privet.games.hexes.rules.lookahead import crowding_spots, doomed_spots
from privet.games.hexes.rules.state import State
from privet.gui.scene.camera import Camera
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import LINE, ROW, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import CREAM, GOLD, INK, Style

KEYS = "befgjklnopqvxyz"  # the letters that the play screen does not use


class Letters:
    """A hex keeps its letters for the whole turn. A hex where a [6] would not survive has none."""

    def __init__(self, match: Match[State], clickable: Clickable) -> None:
        state, self._typed = match.state, ""
        earlier = reversed(match.states[: match.cursor + 1])
        turn = list(takewhile(lambda each: _phase(each) == _phase(state), earlier))
        named = dict.fromkeys(spot for each in reversed(turn) for spot in iter_bits(_named(each)))
        ways = dict(zip(DIRECTIONS if clickable.sources else (), KEYS, strict=False))
        labels = dict(zip(named, _labels(len(named), KEYS[len(ways) :]), strict=False))
        labels |= {spot: ways[each.direction] for spot, each in clickable.lit.items() if each.direction}
        shown = clickable.area & ~(clickable.source | clickable.placed | doomed_spots(state))
        self.labels = {spot: label for spot, label in labels.items() if spot & shown}
        self._crowding = crowding_spots(state)

    def type(self, key: str, choose: Callable[[Bitboard], None]) -> bool:
        """Handle a key, and return whether it is part of a label. Any other key clears what was typed."""
        typed, self._typed = self._typed + key, ""
        spots = [spot for spot, label in self.labels.items() if label.startswith(typed)]
        if spots and self.labels[spots[0]] == typed:
            choose(spots[0])
        elif spots:
            self._typed = typed
        return bool(spots)

    def draw(self, ui: LayoutFrame, stage: Rect, camera: Camera, bare: Bitboard) -> None:
        """Draw a label in the middle of a `bare` hex, and at the top of any other."""
        for spot, label in self.labels.items():
            tile = on_screen(spot, camera)
            middle, top = tile.centre, (tile.centre[0], tile.y)
            if label.startswith(self._typed) and stage.holds(middle):
                text = label.upper() + "!" * bool(spot & self._crowding)
                height = clamp(0.4 * tile.w, LINE, ROW)
                style = Style(0.7 * height, True)
                cap = Rect.around(
                    middle if spot & bare else top, max(height, ui.width(text, style) + SNUG), height
                )
                ui.box(cap, INK, TIGHT)
                ui.text(cap, text, style, GOLD if spot & self._crowding else CREAM, "centre")


def _phase(state: State) -> tuple[int, int, bool]:
    """Return a value that stays the same while one player places on one card, or thins."""
    return state.flips, state.players_done, state.thinning


def _named(state: State) -> Bitboard:
    """Return the hexes that the legal moves name."""
    return sum({each.anchor for each in state.placements()}) | state.removable()


def _labels(count: int, keys: str) -> list[str]:
    """Return at least `count` labels: as many single letters as possible, and then pairs."""
    alone = next((n for n in range(len(keys), 0, -1) if n + (len(keys) - n) * len(KEYS) >= count), 0)
    return [*keys[:alone], *(first + second for first in keys[alone:] for second in KEYS)]
