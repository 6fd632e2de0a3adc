"""Letters on the hexes that can be clicked, so that keys reach any of them as directly as a mouse does."""

from collections.abc import Callable
from itertools import takewhile

from privet.core.match import Match
from privet.games.hexes.gui.clickable import Clickable
from privet.games.hexes.gui.scene.island import on_screen
from privet.games.hexes.rules.grid import DIRECTIONS, Bitboard, iter_bits
from privet.games.hexes.rules.lookahead import crowding_spots, doomed_spots
from privet.games.hexes.rules.state import State
from privet.gui.scene.camera import Camera
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import LINE, ROW, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import CREAM, GOLD, INK, Style

KEYS = "befgjklnopqvxyz"  # all that the play screen leaves free


class Letters:
    """A hex keeps its letters for the whole turn. One where a [6] would die has none."""

    def __init__(self, match: Match[State], clickable: Clickable) -> None:
        state, self._typed = match.state, ""
        earlier = reversed(match.states[: match.cursor + 1])
        turn = list(takewhile(lambda each: _part(each) == _part(state), earlier))
        named = dict.fromkeys(spot for each in reversed(turn) for spot in iter_bits(_named(each)))
        ways = dict(zip(DIRECTIONS if clickable.sources else (), KEYS, strict=False))
        labels = dict(zip(named, _labels(len(named), KEYS[len(ways) :]), strict=False))
        labels |= {spot: ways[each.direction] for spot, each in clickable.lit.items() if each.direction}
        shown = clickable.area & ~(clickable.source | clickable.placed | doomed_spots(state))
        self.labels = {spot: label for spot, label in labels.items() if spot & shown}
        self._crowding = crowding_spots(state)

    def type(self, key: str, choose: Callable[[Bitboard], None]) -> bool:
        """Whether the key belongs to a label. One that does not forgets any first letter."""
        typed, self._typed = self._typed + key, ""
        spots = [spot for spot, label in self.labels.items() if label.startswith(typed)]
        if spots and self.labels[spots[0]] == typed:
            choose(spots[0])
        elif spots:
            self._typed = typed
        return bool(spots)

    def draw(self, ui: LayoutFrame, stage: Rect, camera: Camera, bare: Bitboard) -> None:
        """A label takes the place of the sign on a `bare` hex, and stands at the top of any other."""
        for spot, label in self.labels.items():
            middle, top, width = on_screen(spot, camera)
            if label.startswith(self._typed) and stage.holds(middle):
                text = label.upper() + "!" * bool(spot & self._crowding)
                height = clamp(0.4 * width, LINE, ROW)
                style = Style(0.7 * height, True)
                cap = Rect.around(
                    middle if spot & bare else top, max(height, ui.width(text, style) + SNUG), height
                )
                ui.box(cap, INK, TIGHT)
                ui.text(cap, text, style, GOLD if spot & self._crowding else CREAM, "centre")


def _part(state: State) -> tuple[int, int, bool]:
    """Of the game: one player's placing on one card, or their thinning."""
    return state.flips, state.players_done, state.thinning


def _named(state: State) -> Bitboard:
    """The hexes that the legal moves name."""
    return sum({each.anchor for each in state.placements()}) | state.removable()


def _labels(count: int, keys: str) -> list[str]:
    """As many single letters as can be. The last letters begin pairs, if there are too few."""
    alone = next((n for n in range(len(keys), 0, -1) if n + (len(keys) - n) * len(KEYS) >= count), 0)
    return [*keys[:alone], *(first + second for first in keys[alone:] for second in KEYS)]
