"""The result of a solo game: its medal, and how others did."""

import math
from functools import partial

from privet.core.match import Match
from privet.core.record import CREATURES, LEVELS
from privet.games.hexes.ai import medals
from privet.games.hexes.rules.state import State
from privet.gui.toolkit import readouts
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, INSET, LINE, PAD, ROW, SNUG, TIGHT, Column, row
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import BLACK, BODY, GOLD, HEADING, INK, STRONG, TITLE, WHITE, Colour, blend, rgb
from privet.i18n.language import N_, tr

_MEDALS = {
    "easy": (N_("Bronze medal"), rgb("d08c54")),
    "normal": (N_("Silver medal"), rgb("cfd6dc")),
    "hard": (N_("Gold medal"), GOLD),
    "expert": (N_("Best in show"), rgb("ff9ec4")),
}
_ROSETTE, _RIBBON = 92, rgb("b3243c")


class SoloResult:
    def __init__(self, match: Match[State], shell: Shell) -> None:
        self._match, self._shell = match, shell
        self._levels: dict[str, int | None] = {}

    def study(self) -> None:
        """Set the next level playing the same flips."""
        if level := next((each for each in LEVELS if each not in self._levels), None):
            found = partial(self._found, level)
            self._shell.worker.submit(
                medals.level_score, (self._match.setup, level), found, lambda _: found(None)
            )

    def _found(self, level: str, score: int | None) -> None:
        self._levels[level] = score
        self._shell.refresh()

    def fill(self, column: Column, best: int | None) -> None:
        state, score = self._match.state, self._match.state.scores[0]
        if state.finished:
            self._medal(column, score)
        most = max(1, score, best or 0, *(each or 0 for each in self._levels.values()))
        _bar(column, tr("This game"), score, most, bright=True)
        _bar(column, tr("Your best"), best, most)
        readouts.heading(column, tr("On the same flips"))
        for level in LEVELS:
            waiting = "–" if level in self._levels else "…"
            _bar(column, tr(level), self._levels.get(level), most, CREATURES[level], waiting)
        if medals.is_standard(state.rules):  # beside any other game, these figures would mislead
            author = tr(
                "The game's author scored {score}, on a map that they called too spacious.",
                score=medals.AUTHORS_SCORE,
            )
            layout = tr("The best layout known on this map holds {score}.", score=medals.best_layout_score())
            column.space(GAP)
            column.note(f"{author} {layout}")

    def _medal(self, column: Column, score: int) -> None:
        ui, targets = column.ui, medals.targets(self._match.state.rules, self._levels)
        level = medals.earned(score, targets)
        picture, beside = column.row(_ROSETTE, INSET).cut_left(_ROSETTE * 0.8, PAD)
        _rosette(ui, picture, _MEDALS[level][1] if level else None, score)
        words = Column(ui, beside.inset(0, GAP))
        undecided = not targets and len(self._levels) < len(LEVELS)
        title = tr(_MEDALS[level][0]) if level else tr("Judging…") if undecided else tr("No medal yet")
        words.write(title, HEADING, _MEDALS[level][1] if level else None, TIGHT)
        if higher := next((each for each in targets if targets[each] > score), None):
            words.note(tr("Next: {medal}, at {score}.", medal=tr(_MEDALS[higher][0]), score=targets[higher]))


def _rosette(ui: LayoutFrame, rect: Rect, metal: Colour | None, score: int) -> None:
    """With no metal it is the place where one would hang."""
    disc, colour = rect._replace(h=rect.w), metal or ui.palette.raised
    x, y = disc.centre
    for side in (-1, 1) if metal else ():
        tail = Rect.around((x + side * disc.w * 0.17, y + disc.w * 0.42), disc.w * 0.26, disc.w * 0.56)
        ui.box(tail, blend(_RIBBON, BLACK, 0.1 + 0.1 * side), 2, angle=-side * 0.3)
    for pleat in range(4):
        shade = blend(colour, BLACK, 0.12 + 0.14 * (pleat % 2))
        ui.box(disc.inset(disc.w * 0.115), shade, SNUG, angle=pleat * math.pi / 8)
    ui.box(disc.inset(disc.w * 0.14), blend(colour, WHITE, 0.45 if metal else 0.1), disc.w)
    ui.box(disc.inset(disc.w * 0.17), colour, disc.w)
    ui.text(disc, str(score), TITLE, INK if metal else None, "centre")


def _bar(
    column: Column,
    name: str,
    score: int | None,
    most: int,
    emblem: str = "",
    blank: str = "–",
    bright: bool = False,
) -> None:
    ui = column.ui
    words, track, figure = row(column.row(ROW - SNUG, TIGHT), None, None, ROW)
    if emblem:
        sprite = Sprite("circle", ui.palette.raised, ink=ui.palette.text, emblem=emblem)
        readouts.named(ui, words, sprite, name, BODY)
    else:
        ui.text(words, name, STRONG if bright else BODY)
    ui.text(figure, blank if score is None else str(score), STRONG, GOLD if bright else None, "right")
    track = Rect.around(track.centre, track.w, LINE / 2)
    ui.box(track, ui.palette.raised, TIGHT)
    if score:
        filled = track._replace(w=max(track.h, track.w * score / most))
        ui.box(filled, GOLD if bright else ui.palette.muted, TIGHT)
