"""The result: a medal for a solo game, and a compliment for each player at a table."""

import math
from functools import partial

from privet.core.feats import Feat, best_feats
from privet.core.match import Match
from privet.core.record import CREATURES, LEVELS
from privet.games.hexes.ai import medals
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import daily_line
from privet.gui.toolkit import theme
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import HAIR, PAD, SNUG, Column, row
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import Colour, blend, rgb
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr, trn

_ROSETTE, _RIBBON = 84, rgb("b3243c")


class Result:
    def __init__(self, match: Match[State], shell: Shell) -> None:
        self._match, self._shell = match, shell
        self._levels: dict[str, int | None] = {}

    def compliments(self) -> list[str]:
        return best_feats([_feats(self._match, seat) for seat in range(len(self._match.names))])

    def study(self) -> None:
        """Have the worker play this game at the next level whose score is not yet known."""
        if level := next((each for each in LEVELS if each not in self._levels), None):
            found = partial(self._found, level)
            self._shell.worker.submit(
                medals.level_score, (self._match.setup, level), found, lambda _: found(None)
            )

    def _found(self, level: str, score: int | None) -> None:
        self._levels[level] = score
        self._shell.refresh()

    def buttons(self, same_deal: Action) -> list[Button]:
        state, setup = self._match.state, self._match.setup
        if setup.daily and state.season and state.finished:
            return [
                Button(
                    "share",
                    tr("Copy result"),
                    partial(self._copy, daily_line(state, setup.daily, setup.assisted)),
                )
            ]
        return [Button("same deal", tr("Same cards again"), same_deal)]

    def _copy(self, line: str) -> None:
        self._shell.host.set_clipboard_text(line)
        self._shell.say(tr("Copied: {line}", line=line))

    def fill(self, column: Column, best: int | None) -> None:
        ui, state, score = column.ui, self._match.state, self._match.state.scores[0]
        targets = medals.targets(state.rules, self._levels)
        level = medals.earned(score, targets) if state.finished else None
        picture, words, levels = row(column.row(_ROSETTE), 0.8 * _ROSETTE, None, 200, gap=PAD)
        _rosette(ui, picture, theme.MEDALS[level][1] if level else None, score)
        lines = Column(ui, words.inset(0, SNUG))
        undecided = not targets and len(self._levels) < len(LEVELS)
        title = tr(theme.MEDALS[level][0]) if level else tr("Thinking…") if undecided else tr("No medal yet")
        lines.write(title, theme.HEADING, theme.MEDALS[level][1] if level else None, HAIR)
        if state.finished and (higher := next((each for each in targets if targets[each] > score), None)):
            lines.note(
                tr("{medal} needs {score} points.", medal=tr(theme.MEDALS[higher][0]), score=targets[higher]),
                0,
            )
        if best is not None:
            lines.note(tr("Your best: {score}", score=best))
        self._draw_levels(ui, levels)
        if medals.is_standard(state.rules):  # beside any other game, these figures would mislead
            author = tr(
                "The game's inventor scored {score}, on a big map.",
                score=medals.AUTHORS_SCORE,
            )
            layout = tr("This map has room for at least {score}.", score=medals.best_layout_score())
            column.note(f"{author} {layout}")

    def _draw_levels(self, ui: LayoutFrame, rect: Rect) -> None:
        """Draw each computer's creature over its score with the same cards."""
        title, rect = rect.cut_top(theme.SMALL.line, SNUG)
        ui.text(title, tr("With the same cards"), theme.SMALL, ui.palette.muted, "centre")
        for place, level in zip(rect.columns(len(LEVELS), SNUG), LEVELS, strict=True):
            figure, emblem = place.cut_bottom(theme.STRONG.line, HAIR)
            ui.sprite(
                emblem.square(),
                Sprite("circle", theme.MEDALS[level][1], ink=theme.INK, emblem=CREATURES[level]),
            )
            score = self._levels.get(level, "…")
            ui.text(figure, "–" if score is None else str(score), theme.STRONG, align="centre")


def _feats(match: Match[State], seat: int) -> list[Feat]:
    turns = [  # the die of each turn, and how many were placed
        (before.card.may.die, len(before.placed) * before.card.may.size)
        for before, move, _ in match.history()
        if before.card and move == "done" and before.turn == seat
    ]
    sixes = max((count for die, count in turns if die == 6), default=0)
    others = max((count for die, count in turns if die != 6), default=0)
    at_once = max(state.board.dice[seat][0].bit_count() for state in match.states)
    total = sum(count for _, count in turns)
    return [
        Feat(sixes, trn("Planted {n} flower in one turn.", "Planted {n} flowers in one turn.", sixes)),
        Feat(at_once, trn("Had {n} die growing at once.", "Had {n} dice growing at once.", at_once)),
        Feat(
            others if others >= 3 else 0,
            trn("Planted {n} die in one turn.", "Planted {n} dice in one turn.", others),
        ),
        Feat(total, trn("Planted {n} die in all.", "Planted {n} dice in all.", total)),
    ]


def _rosette(ui: LayoutFrame, rect: Rect, metal: Colour | None, score: int) -> None:
    """Draw the score on a rosette, which is grey and has no ribbons if no medal was won."""
    disc, colour = rect._replace(h=rect.w), metal or ui.palette.raised
    x, y = disc.centre
    for side in (-1, 1) if metal else ():
        tail = Rect.around((x + side * disc.w * 0.17, y + disc.w * 0.42), disc.w * 0.26, disc.w * 0.56)
        ui.box(tail, blend(_RIBBON, theme.BLACK, 0.1 + 0.1 * side), 2, angle=-side * 0.3)
    for pleat in range(4):
        shade = blend(colour, theme.BLACK, 0.12 + 0.14 * (pleat % 2))
        ui.box(disc.inset(disc.w * 0.115), shade, SNUG, angle=pleat * math.pi / 8)
    ui.box(disc.inset(disc.w * 0.14), blend(colour, theme.WHITE, 0.45 if metal else 0.1), disc.w)
    ui.box(disc.inset(disc.w * 0.17), colour, disc.w)
    ui.text(disc, str(score), theme.TITLE, theme.INK if metal else None, "centre")
