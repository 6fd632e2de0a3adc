"""The end of a game: who won and why, and the ways to go on."""

from collections.abc import Mapping
from typing import Any

from privet.app import routes
from privet.app.screens import new_rule
from privet.app.screens.review import offer_review
from privet.hexes.text.words import AUTHORS_SCORE, CEILING, map_name
from privet.storage.evening import tally, wins_in_words
from privet.storage.saved_match import SavedMatch
from privet.storage.stats import best_score
from privet.ui import confetti, widgets
from privet.ui.forms import Dialog
from privet.ui.frame import Layer
from privet.ui.lettering import guarded, with_dice
from privet.ui.sheet import Action, Column, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BODY, GOLD, SMALL, STRONG, Colour


class Ending(Dialog):
    width = 560

    def __init__(self, shell: Shell, saved: SavedMatch[Any]) -> None:
        super().__init__(shell)
        self._sitting, self._match = saved, saved.match
        state = self._match.state
        self.title = self._match.game.verdict(state, self._match.names)[0]
        self._best: int | None = None
        self._party = confetti.SECONDS
        if state.finished:
            shell.sound("win")
            self._party = 0 if shell.settings.speed else confetti.SECONDS
        self._best_known = len(state.scores) > 1

    def _found(self, best: int | None) -> None:
        self._best, self._best_known = best, True
        self.shell.refresh()

    def advance(self, seconds: float) -> bool:
        if not self._best_known and not self.shell.worker.busy:  # a visit to the review cancels the search
            self.shell.worker.submit(
                best_score, (self._match.record,), self._found, lambda _: self._found(None)
            )
        self._party += seconds
        return self._party < confetti.SECONDS

    def effects(self, sheet: Sheet) -> list[Layer]:
        return [confetti.falling(sheet.blank(), self._party).back] if self._party < confetti.SECONDS else []

    def fill(self, column: Column) -> None:
        match, state = self._match, self._match.state
        column.write(with_dice(match.game.verdict(state, guarded(match.names))[1]), gap=14)
        if len(state.scores) == 1:
            self._fill_solo(column)
        else:
            self._fill_table(column)
        if match.setup.assisted or match.setup.copy:
            cause = "was helped by a hint or a peek" if match.setup.assisted else "is a copy"
            column.note(f"This game {cause}, so it sets no record.")

    def _fill_solo(self, column: Column) -> None:
        state = self._match.state
        muted = column.sheet.palette.muted
        _bar(column, "This game", state.scores[0], CEILING, "", GOLD)
        _bar(
            column,
            "Your best",
            self._best or 0,
            CEILING,
            f"{map_name(state.rules)} map" if self._best is not None else "none yet",
            muted,
        )
        _bar(column, "The author", AUTHORS_SCORE, CEILING, "on a roomy map", muted)
        _bar(column, "The ceiling", CEILING, CEILING, "", muted)

    def _fill_table(self, column: Column) -> None:
        match, state, privet = self._match, self._match.state, self._match.game.name == "privet"
        most = state.scores[0] + state.to_go(0) if privet else max(1, *state.scores)
        for seat in sorted(
            range(len(state.scores)), key=lambda seat: (seat not in state.winners, -state.scores[seat])
        ):
            note = f"{state.to_go(seat)} to go" if privet and state.to_go(seat) else ""
            _bar(
                column,
                match.names[seat],
                state.scores[seat],
                most,
                note,
                GOLD if seat in state.winners else column.sheet.palette.muted,
            )
        if match.setup.wins:
            widgets.heading(column, "This evening")
            column.write(wins_in_words(match.names, tally(match)))

    def buttons(self) -> Mapping[str, Action | None]:
        shell = self.shell
        buttons: dict[str, Action | None] = {
            "Menu": lambda: routes.to_menu(shell),
            "Board": shell.back,
            "Review": lambda: offer_review(shell, self._sitting),
        }
        again = {"Play again": lambda: new_rule.play_again(shell, self._match, {})}
        if self._match.game.name != "privet":
            return buttons | again
        return buttons | again | {"New rule": lambda: shell.open(new_rule.NewRule(shell, self._match))}


def _bar(column: Column, name: str, score: int, most: int, note: str, colour: Colour) -> None:
    sheet = column.sheet
    left, rest = column.row(26, 4).cut_left(130, 8)
    right, rest = rest.cut_right(112, 8)
    figure, track = rest.cut_right(30, 8)
    sheet.text(left, name, STRONG if colour == GOLD else BODY)
    track = track.inset(0, 7)
    sheet.box(track, sheet.palette.raised, 6)
    if score:
        sheet.box(track._replace(w=max(12, track.w * min(1, score / most))), colour, 6)
    sheet.text(figure, str(score), STRONG, align="right")
    sheet.text(right, note, SMALL, sheet.palette.muted)
