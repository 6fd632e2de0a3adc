"""Around the map: the score, the card, the deck, what Done will do, and the last few cards."""

from collections import Counter

from privet.core.match import Match
from privet.core.words import counted, listed
from privet.hexes import preview
from privet.hexes.board import NUMBERS
from privet.hexes.cards import Card
from privet.hexes.grid import hex_at
from privet.hexes.placing import Place
from privet.hexes.rules import State
from privet.hexes.text import words
from privet.hexes.view import card, log
from privet.hexes.view.controller import MapController
from privet.hexes.view.tokens import owner_token
from privet.ui import widgets
from privet.ui.geometry import Rect, clamp
from privet.ui.layout import BUTTON, GAP, HAIR, INSET, LINE, LOOSE, LOW, PAD, SNUG, TIGHT, Column, scrolling
from privet.ui.lettering import with_dice
from privet.ui.panels import PanelActions, Panels
from privet.ui.sheet import Sheet
from privet.ui.shell import Shell
from privet.ui.theme import CREAM, DANGER, DETAIL, GOLD, INK, SMALL, STRONG, Colour, Style, faded

_FIGURE = Style(28, True)


class MapPanels(Panels[State]):
    home_label = "Reset view"
    early_ending = "Stop early", "The card in hand is finished first. A stopped game sets no record."
    controller: MapController

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(MapController(match, shell))

    def variants(self) -> list[tuple[str, str]]:
        return super().variants()[1:]  # the first is the map

    def result(self, column: Column, best: int | None) -> None:
        state, most = self.controller.match.state, words.CEILING
        if state.players > 1:
            return super().result(column, best)
        where = "none yet" if best is None else f"{words.map_name(state.rules)} map"
        widgets.score_bar(column, "This game", state.scores[0], most, bright=True)
        widgets.score_bar(column, "Your best", best or 0, most, where)
        widgets.score_bar(column, "The author", words.AUTHORS_SCORE, most, "on a roomy map")
        return widgets.score_bar(column, "The ceiling", most, most)

    def headline(self) -> tuple[str, str]:
        controller = self.controller
        state = controller.match.state if controller.ready else controller.shown
        if not state.card:
            return "The next card", ""
        may, name = state.card.may, self.called(state.turn)
        if self.role(state.turn):
            return (
                f"{name} is {'playing' if controller.timeline.beats else 'thinking…'}",
                f"card {state.card.number}",
            )
        if not controller.ready:
            return (
                f"{state.card.number}  ·  {state.card.name}",
                "" if state.placed or state.placements() else "nothing to place",
            )
        if state.thinning and (thin := state.card.thinning):
            wanted, how = f"thin out the [{thin.die}]s", "click one that is framed in red, until no two touch"
        elif not controller.placements():
            wanted = "press Done"
            how = "or click a die you just placed, to take it back" if state.placed else "nothing to place"
        elif isinstance(may, Place):
            wanted = f"place a [{may.die}]" if may.limit == 1 else f"place [{may.die}]s"
            how = (
                "on a lit hex, if you like"
                if may.limit == 1
                else "on lit hexes: as many as you like, or none"
            )
        elif controller.source:
            wanted, how = "choose the direction", f"click a lit hex for the {may.verb} of [{may.die}]s"
        else:
            wanted, how = f"pick a [{may.source}]", f"for a {may.verb} of [{may.die}]s, if you like"
        title = (
            f"{name}, {with_dice(wanted)}" if state.players > 1 else with_dice(wanted[0].upper() + wanted[1:])
        )
        return title, with_dice(how)

    def lay_out(self, sheet: Sheet, side: Rect, actions: PanelActions) -> None:
        state, tight = self.controller.shown, side.h < LOW
        gap = TIGHT if tight else LOOSE
        lowest, rest = self.standings(sheet, side).cut_bottom(96 if tight else 138, gap)
        deck, rest = rest.cut_bottom(34 if tight else 56, gap)
        if flipped := state.card or self._last_flipped():
            self._card_and_log(sheet, rest, flipped, gap)
        self._deck(sheet, deck)
        sheet.panel(lowest)
        bottom, top = lowest.inset(PAD, GAP if tight else INSET).cut_bottom(32 if tight else BUTTON, TIGHT)
        text, colour = (actions.advice, GOLD) if actions.advice else self._outlook(sheet)
        style = DETAIL if len(sheet.lines(text, top.w, DETAIL)) * 19 <= top.h else Style(12)
        sheet.paragraph(top, text, style, colour)
        self.main_button(
            sheet, bottom, "Done", "done" if state.card and not state.thinning else None, actions
        )

    def _card_and_log(self, sheet: Sheet, room: Rect, flipped: Card, gap: float) -> None:
        """The card's words come first, then two lines of log, then its picture, then more log."""
        least = card.words_height(sheet, flipped, room.w)
        if least > room.h:
            with scrolling(sheet, "card", room.inset(0, TIGHT)._replace(w=room.w - GAP)) as column:
                card.draw_card(sheet, column.row(card.words_height(sheet, flipped, column.rect.w)), flipped)
            return
        spare = room.h - least - gap - 16
        picture = 130 if spare >= 2 * 18 + card.LEAST_PICTURE else 0
        if lines := int(clamp((spare - picture) // 18, 2, 6)) * (spare >= 2 * 18):
            lower, room = room.cut_bottom(lines * 18 + 16, gap)
            log.draw(sheet, lower, self.controller.match, self.controller.moves_shown)
        card.draw_card(sheet, room, flipped)

    def _last_flipped(self) -> Card | None:
        earlier = reversed(self.controller.match.states[: self.controller.moves_shown + 1])
        return next((state.card for state in earlier if state.card), None)

    def standings(self, sheet: Sheet, side: Rect) -> Rect:
        state, muted = self.controller.shown, sheet.palette.muted
        tight = side.h < LOW
        if state.players == 1:
            rect, rest = side.cut_top(52 if tight else 74, TIGHT if tight else LOOSE)
            sheet.panel(rect)
            figures = {"score": state.scores[0], "dice": state.board.supply(0), "blocks": state.blocks_left}
            for place, (label, figure) in zip(
                rect.inset(GAP, TIGHT if tight else 9).columns(3), figures.items(), strict=True
            ):
                below, above = place.cut_bottom(LINE)
                style = _FIGURE._replace(size=20) if tight else _FIGURE
                sheet.text(above, str(figure), style, GOLD if label == "score" else None, "centre")
                sheet.text(below, label if label == "score" else f"{label} left", SMALL, muted, "centre")
            return rest
        line = 20 if tight else 30
        rect, rest = side.cut_top(state.players * line + 34, TIGHT if tight else LOOSE)
        sheet.panel(rect)
        head, room = rect.inset(GAP, SNUG).cut_top(22)
        self._standing(
            sheet, head, f"{counted(state.blocks_left, 'block')} left", "dice", "score", SMALL, muted
        )
        for seat in range(state.players):
            row, room = room.cut_top(line)
            if seat in state.winners or (seat == state.turn and not state.over):
                sheet.box(row, CREAM, GAP, outline=1.5)
            die, row = row.cut_left(line + HAIR)
            sheet.token(die.moved(HAIR, 0).square(line - 6), owner_token(seat))
            bot = self.controller.match.setup.players[seat].bot
            name = self.names[seat] + (f" · {bot}" if bot else "")
            self._standing(
                sheet, row, name, str(state.board.supply(seat)), str(state.scores[seat]), STRONG, None
            )
        return rest

    def _standing(
        self, sheet: Sheet, row: Rect, name: str, dice: str, score: str, style: Style, colour: Colour | None
    ) -> None:
        last, row = row.inset(SNUG, 0).cut_right(44)
        middle, first = row.cut_right(44)
        sheet.text(first, name, style, colour)
        sheet.text(middle, dice, style._replace(bold=False), sheet.palette.muted, "centre")
        sheet.text(last, score, style, colour or GOLD, "centre")

    def _deck(self, sheet: Sheet, rect: Rect) -> None:
        state = self.controller.shown
        sheet.panel(rect)
        label, cards = rect.inset(PAD, rect.h * 0.14).cut_left(84)
        sheet.text(label, "In the deck" if state.deck else "Shuffle next", SMALL, sheet.palette.muted)
        last = None if state.over else preview.last_card(state)
        for place, number in zip(cards.columns(6, 5), NUMBERS, strict=True):
            if number in state.deck:
                sheet.box(place, DANGER if number == last else CREAM, SNUG)
            else:
                sheet.box(place, faded(sheet.palette.line, 0.6), SNUG, outline=1)
            if number <= state.in_play:
                colour = INK if number in state.deck else faded(sheet.palette.muted, 0.75)
                sheet.text(place, str(number), STRONG, colour, "centre")

    def _outlook(self, sheet: Sheet) -> tuple[str, Colour]:
        """What the pointer is on, or else what finishing now would do."""
        controller, coming = self.controller, self.controller.preview()
        state = controller.match.state if coming else controller.shown  # a die may still be on its way down
        if state.over:
            return with_dice(controller.match.game.verdict(state, self.names)[1]), sheet.palette.muted
        if not coming:
            return "", sheet.palette.muted
        if room := controller.hovered and preview.room(state).get(hex_at(controller.hovered)):
            has = counted(room.empty, "empty neighbour")
            told = f"This [6] has {has}. It needs {room.needed} to survive card 6."
            return with_dice(told), sheet.palette.text
        if risked := controller.at_risk():
            return with_dice(f"A piece here would put {words.dice(len(risked), 6)} at risk."), DANGER
        if coming.ends:
            return "There are too few blocks for this card, so it is the last of the game.", DANGER
        warnings = [f"If you finish now, you lose {words.dice(coming.sixes_lost, 6)}."] * bool(
            coming.sixes_lost
        )
        if last := preview.last_card(state):
            warnings.append(f"Blocks are short: the next card {last} will end the game.")
        if warnings:
            return with_dice(" ".join(warnings)), DANGER
        if state.thinning:
            return "Each die that you remove goes back to your supply.", sheet.palette.muted
        return with_dice(_on_done(state, coming)), sheet.palette.muted


def _on_done(state: State, coming: preview.Preview) -> str:
    pieces, clauses = state.board.pieces(), []
    for (number, fate), count in Counter(
        (pieces[at].number, fate and fate.number) for at, fate in coming.fates.items()
    ).items():
        thing = f"[{fate}]" if fate else "block"
        outcome = "go" if fate is None else f"become a {thing}" if count == 1 else f"become {thing}s"
        clauses.append(f"{words.dice(count, number)} will {outcome}")
    clauses += ["you will thin out the dice marked “?”"] * bool(coming.to_thin)
    return f"On Done, {listed(clauses)}." if clauses else "Done changes nothing more on the map."
