"""The end of a game: who won, what each player did well, and the ways to go on."""

from functools import partial

from privet.core.game import State
from privet.games import replay
from privet.gui.game.display import Display
from privet.gui.scene.confetti import Confetti
from privet.gui.screens.people.records import Records
from privet.gui.screens.play.board import BAR, margin_of
from privet.gui.screens.routes import ToCampaign, ToGame, ToReview
from privet.gui.screens.setup.new_rule import NewRule, play_again, show_offer
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import (
    GAP,
    HAIR,
    INSET,
    LINE,
    LOOSE,
    LOW,
    MARGIN,
    ROW,
    SNUG,
    TIGHT,
    Column,
    scrolling,
)
from privet.gui.toolkit.layout_frame import MAIN, Action, LayoutFrame
from privet.gui.toolkit.motif import framed_panel, wood
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import BODY, CREAM, GOLD, HEADING, LEAF, SMALL, STRONG, TITLE, Style
from privet.gui.toolkit.widgets import Button
from privet.i18n import language
from privet.i18n.language import tr
from privet.storage.campaigns import goal_of, goal_reached, names_today
from privet.storage.results import result_of
from privet.storage.saved_match import SavedMatch
from privet.storage.series import handicap_offer, wins_so_far
from privet.storage.stats import best_score

_BANNER = Style(46, True)
_PLAYER_WIDTH, _WIDE_CARD, _MAIN_WIDTH = 330, 560, 200


class Result:
    def __init__(self, shell: Shell, saved: SavedMatch[State], display: Display[State]) -> None:
        self.shell, self._saved, self._match, self._display = shell, saved, saved.match, display
        state = self._match.state
        self.confetti = Confetti()
        result = saved.path and result_of(self._match, saved.path)
        # In a campaign, whether the goal was reached. In any other game, None.
        self._reached = goal_reached(result) if result and result.campaign else None
        if state.finished and self._reached is not False:
            self.confetti.throw(shell)
        self._cached = Cache()
        self._best: int | None = None
        self._category = self._match.game.category(state)  # None once its best score has been found
        may_offer = self._match.game.handicap and saved.path and self._reached is None
        self._records = Records(shell) if may_offer else None

    def _found(self, best: int | None) -> None:
        self._best, self._category = best, None
        self.shell.refresh()

    def advance(self, seconds: float) -> bool:
        worker = self.shell.worker
        if self._category and not worker.busy:  # a visit to the review cancels the search
            worker.submit(best_score, (self._category,), self._found, lambda _: self._found(None))
        elif not worker.busy:
            self._display.study_result()
        if self._records:
            self._records.advance()
        self.confetti.advance(seconds)
        return self.confetti.falling

    def lay_out(self, ui: LayoutFrame, show_menu: Action) -> Rect:
        """Draw the banner above and the cards and buttons below. Return the area between them."""
        bar, room = ui.area.inset(margin_of(ui)).cut_bottom(BAR, GAP)
        room = self._banner(ui, room)
        room = self._players(ui, room) if len(self._match.names) > 1 else self._solo(ui, room)
        room = self._offer(ui, room)
        review = Button("review", tr("Review"), self.shell.link(ToReview(self._saved)))
        bar = widgets.button_row(ui, bar, [Button("menu", tr("Menu"), show_menu), review])
        *others, again = self._ways_on()
        spare = bar.w - widgets.row_width(ui, others) - SNUG
        place, bar = bar.cut_right(max(widgets.button_width(ui, again.label), min(_MAIN_WIDTH, spare)), SNUG)
        widgets.button_row(ui, bar, others, right=True)
        widgets.button(ui, place, again)
        return room._replace(x=ui.area.x, w=ui.area.w)

    def _banner(self, ui: LayoutFrame, room: Rect) -> Rect:
        match, display, low = self._match, self._display, ui.area.h < LOW
        names = escape_dice([display.called(seat) for seat in range(len(match.names))])
        title, reason = map(with_dice, match.game.verdict(match.state, names))
        if self._reached is not None and len(names) == 1:
            title = tr("Target reached!") if self._reached else tr("Target missed")
            reason = goal_of(match.setup)
        ui.announced += [f"{title}.", reason]
        winners = match.state.winners if len(names) > 1 else ()
        wreath, small = (44, SMALL) if low else (92, BODY)
        most = room.w - 2 * MARGIN - wreath * len(winners) - INSET
        sizes = (TITLE, HEADING) if low else (_BANNER, TITLE, HEADING)
        large = next((each for each in sizes if ui.width(title, each) < most), STRONG)
        width = min(most, max(ui.width(title, large), min(ui.width(reason, small), _WIDE_CARD)) + TIGHT)
        height = ui.height(title, width, large) + ui.height(reason, width, small)
        band, room = room.cut_top(max(wreath, height) + (TIGHT if low else INSET))
        plate = Rect.around(band.centre, width + wreath * len(winners) + INSET + 2 * MARGIN, band.h)
        wood(ui, plate, MARGIN)
        emblems, words = plate.inset(MARGIN, 0).cut_left(wreath * len(winners), INSET if winners else SNUG)
        for at, seat in enumerate(winners):
            place = emblems.columns(len(winners))[at].square()
            ui.sprite(place, Sprite("wreath", LEAF))
            ui.sprite(place.inset(wreath * 0.22), display.controller.looks[seat].sprite)
        column = Column(ui, Rect.around(words.centre, width, height).moved(0, -HAIR))
        column.write(title, large, GOLD, 0, "centre")
        column.write(reason, small, CREAM, 0, "centre")
        return room

    def _players(self, ui: LayoutFrame, room: Rect) -> Rect:
        """Draw a card for each player, the winner's first."""
        match, seats, low = self._match, self._display.ranking(), ui.area.h < LOW
        style, padding, head = (SMALL, SNUG, LINE + HAIR) if low else (BODY, INSET, ROW)
        width = min(room.w, len(seats) * _PLAYER_WIDTH)
        inner = room._replace(w=width).columns(len(seats), GAP)[0].w - 2 * padding
        compliments = self._cached("compliments", language.current(), self._display.compliments)
        texts = [with_dice(each) for each in compliments]
        height = max(ui.height(text, inner, style) + HAIR if text else 0 for text in texts)
        line, room = room.cut_bottom(head + height + 2 * padding, TIGHT)
        cards = Rect.around(line.centre, width, line.h).columns(len(seats), GAP)
        for card, seat in zip(cards, seats, strict=True):
            wood(ui, card)
            if seat in match.state.winners:
                ui.box(card, GOLD, LOOSE, outline=2)
            top, words = card.inset(padding).cut_top(head, HAIR)
            if match.setup.wins and (wins := wins_so_far(match)[seat]):
                place, top = top.cut_right(ui.width(f"★ {wins}", STRONG) + 1, TIGHT)
                ui.text(place, f"★ {wins}", STRONG, GOLD)
            look = self._display.controller.looks[seat]
            readouts.named(ui, top, look.sprite, match.names[seat], STRONG if low else HEADING)
            ui.paragraph(words, texts[seat], style)
        return room

    def _solo(self, ui: LayoutFrame, room: Rect) -> Rect:
        trial = Column(ui.blank(), room._replace(w=_WIDE_CARD))
        self._display.solo_result(trial, self._best)
        if not trial.used:
            return room
        line, room = room.cut_bottom(min(trial.used, room.h / 2) + 2 * GAP, TIGHT)
        inside = Rect.around(line.centre, _WIDE_CARD, line.h - 2 * GAP)
        framed_panel(ui, inside.inset(-MARGIN, -INSET))
        with scrolling(ui, "result", inside) as column:
            self._display.solo_result(column, self._best)
        return room

    def _offer(self, ui: LayoutFrame, room: Rect) -> Rect:
        if not (self._records and (offer := handicap_offer(self._match, self._records.results))):
            return room
        accept = partial(play_again, self.shell, self._match, {offer.rule: offer.values})
        trial = Column(ui.blank(), room._replace(w=_WIDE_CARD))
        show_offer(trial, offer, accept)
        line, room = room.cut_bottom(trial.used, TIGHT)
        show_offer(Column(ui, Rect.around(line.centre, _WIDE_CARD, line.h)), offer, accept)
        return room

    def _ways_on(self) -> list[Button]:
        shell, match = self.shell, self._match
        if self._reached is not None:
            return [
                Button(MAIN, tr("Next"), shell.link(ToCampaign(match.game.name, names_today(match.setup))))
            ]
        buttons = self._display.result_buttons(self._same_deal)
        if any(option.house for option in match.game.options.values()):
            buttons.append(Button("new rule", tr("New rule"), lambda: shell.open(NewRule(shell, match))))
        return [*buttons, Button(MAIN, tr("Play again"), partial(play_again, shell, match, {}))]

    def _same_deal(self) -> None:
        self.shell.go(ToGame(SavedMatch.begin(replay(self._match.setup.as_practice()))))
