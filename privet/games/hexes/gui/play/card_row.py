"""The cards along the bottom of the screen: the one in hand or those on offer, and then the rest."""

from collections.abc import Callable, Iterable
from functools import partial

from privet.games.hexes.gui import card
from privet.games.hexes.gui.play.controller import MapController
from privet.games.hexes.gui.scene import animation, marks
from privet.games.hexes.rules.board import NUMBERS
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import card_title
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect, clamp, ease, mix
from privet.gui.toolkit.layout import GAP, INSET, LINE, ROW, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.theme import BLACK, CREAM, GOLD, INK, SMALL, STRONG, TITLE, WHITE, faded
from privet.i18n.language import tr

_FULL_RULE_WIDTH = 300


def control_id(number: int) -> str:
    return f"card {number}"


def pointed_card(ui: LayoutFrame) -> int | None:
    """Return the card that the pointer or the keyboard's focus rests on."""
    return next((n for n in NUMBERS if ui.hovered(control_id(n)) or ui.ringed(control_id(n))), None)


def selectable_cards(controller: MapController) -> tuple[int, ...]:
    """Return the cards that a click would now choose, or wait for."""
    state = controller.match.state
    if controller.naming_card:
        return tuple(NUMBERS)
    return state.offer if controller.ready and not state.card else ()


def select_card(controller: MapController, number: int, play: Callable[[str], None]) -> None:
    if controller.naming_card:
        controller.awaited[controller.match.state.turn] = number
        play("done")
    else:
        play(f"choose {number}")


class CardRow:
    def __init__(self, controller: MapController, rect: Rect) -> None:
        self._controller, self._rect = controller, rect
        self._gap = SNUG if rect.w > 600 else TIGHT
        # There is a slot for each card at the right, and a line above the slots for a caption.
        caption, height = (LINE + TIGHT, rect.h - LINE - TIGHT) if rect.h > 90 else (0, rect.h)
        count = 5 if controller.match.state.rules.seasons else 6
        width = min(0.72 * height, 0.5 * rect.w / count - self._gap)
        lefts = [rect.right - width - place * (width + self._gap) for place in reversed(range(6))]
        self._slots = [Rect(left, rect.y + caption, width, height) for left in lefts]
        self._widest = max(3.7 * rect.h, 400)

    def _room_before(self, small: Iterable[Rect], most: float) -> Rect:
        right = min((each.x - INSET for each in small), default=self._rect.right)
        return self._rect._replace(w=min(most, right - self._rect.x))

    def _hand(self, state: State) -> Rect:
        return self._room_before(self._small_cards(state).values(), self._widest)

    def _wide_cards(self, state: State) -> dict[int, Rect]:
        if state.card:
            return {state.card.number: self._hand(state)}
        offer = state.offer if animation.is_choosing(state) else ()
        room = self._room_before(self._small_cards(state).values(), len(offer) * self._widest)
        return dict(zip(offer, room.columns(len(offer), INSET), strict=True)) if offer else {}

    def _small_cards(self, state: State) -> dict[int, Rect]:
        """Return the places of the cards that are still to come: the row and card 6, or the deck."""
        if not state.rules.seasons:
            # A lesson or a puzzle names its own cards, so its deck says nothing about what comes.
            coming = () if self._controller.scripted else state.deck
            shown = NUMBERS if self._controller.naming_card else coming
            return {number: self._slots[number - 1] for number in shown}
        wide = (state.card.number,) if state.card else state.offer if animation.is_choosing(state) else ()
        waiting = [number for number in (*state.row, 6) if number not in wide]
        return {} if state.over else dict(zip(reversed(waiting), reversed(self._slots), strict=False))

    def lay_out(
        self, ui: LayoutFrame, state: State, names: list[str], play: Callable[[str], None] | None
    ) -> None:
        """Lay out the cards at rest. Without `play` they have no controls."""
        wide, small = self._wide_cards(state), self._small_cards(state)
        self._draw_slots(
            ui, state, max((each.right for each in wide.values()), default=self._hand(state).right)
        )
        if self._controller.step_of(animation.SLIDE):
            return
        self._draw_caption(ui, state, small, names)
        selectable = selectable_cards(self._controller)
        for number, place in sorted([*wide.items(), *small.items()], key=lambda each: each[1].x):
            is_selectable = number in selectable and (place in small.values() or not state.card)
            if is_selectable:
                place = place.moved(0, -3 * (pointed_card(ui) == number))
                ui.box(place.inset(-TIGHT), faded(GOLD, 0.7), card.RADIUS, blur=GAP)
                ui.box(place.inset(-2), GOLD, card.RADIUS + 2)
            self._draw_card(ui, place, state, number, wide=place.w > self._slots[0].w)
            self._draw_advice(ui, place, number)
            if play and (is_selectable or not self._controller.naming_card):
                press = partial(select_card, self._controller, number, play) if is_selectable else None
                control = Control(control_id(number), place, press, keyless=not press and number not in wide)
                control.name, control.role = (
                    card_title(state.rules.card(number)),
                    "button" if press else "picture",
                )
                control.description = card.rule_text(state.rules.card(number), state.rules)
                ui.control(control)
                widgets.ring(ui, control_id(number), place.inset(-2), card.RADIUS)
        if self._controller.step_of(animation.PASS):
            self._draw_pass(ui, self._hand(state))

    def _draw_card(self, ui: LayoutFrame, place: Rect, state: State, number: int, wide: bool) -> None:
        card.draw_blank(ui, place)
        style = self._controller.style
        if wide:
            card.draw_wide(ui, place, state.rules.card(number), state.rules, style, state.turn)
        else:
            card.draw_face(ui, place, state.rules.card(number), style, state.turn)

    def _draw_slots(self, ui: LayoutFrame, state: State, left: float) -> None:
        """Draw what lies under the cards: played cards in seasons, or else numbered places."""
        for number, slot in enumerate(self._slots, 1):
            if slot.x < left or (self._controller.scripted and not state.rules.seasons):
                continue
            if state.rules.seasons:
                card.draw_back(ui, slot)
                continue
            ui.box(slot, faded(BLACK, 0.25), card.RADIUS)
            if number not in self._small_cards(state) or self._controller.step_of(animation.SLIDE):
                ui.text(slot, str(number), TITLE, faded(CREAM, 0.6), "centre")

    def _draw_caption(self, ui: LayoutFrame, state: State, small: dict[int, Rect], names: list[str]) -> None:
        """Say what the small cards are, or bracket those from which the next card will be chosen."""
        if self._slots[0].y == self._rect.y or self._controller.naming_card or self._controller.scripted:
            return
        line = self._rect._replace(h=LINE).cut_left(self._hand(state).w, INSET)[1]
        if not (state.rules.seasons or state.over):
            text = tr("Still in the deck") if small else tr("Shuffling comes next")
            if ui.width(text, SMALL) < line.w:
                ui.text(line, text, SMALL, CREAM, "right")
        elif state.card and len(state.offer) > 1:
            first, last = small[state.offer[0]], small[state.offer[-1]]
            ui.box(Rect(first.x, line.bottom, last.right - first.x, 2), GOLD, 1)
            name = names[state.next_leader]
            text = tr("{name} chooses next", name=name) if state.players > 1 else tr("Your next choice")
            x = clamp(line.right - ui.width(text, SMALL) - 1, line.x, first.x)
            ui.text(Rect(x, line.y - 1, line.right - x, LINE), text, SMALL, CREAM)

    def _draw_advice(self, ui: LayoutFrame, place: Rect, number: int) -> None:
        """Mark the card that a hint, a lesson or a review would choose, or that was chosen instead."""
        for moves, mark in (
            (self._controller.played, marks.PLAYED),
            (self._controller.suggested, marks.HINTED),
        ):
            if f"choose {number}" in moves:
                ui.sprite(Rect(place.x - TIGHT, place.y - GAP, ROW + SNUG, ROW + SNUG), mark)

    def _draw_pass(self, ui: LayoutFrame, hand: Rect) -> None:
        text = tr("Nothing to place")
        ui.box(hand, faded(BLACK, 0.45), card.RADIUS)
        label = Rect.around(hand.centre, ui.width(text, STRONG) + 2 * INSET, ROW + TIGHT)
        ui.box(label, INK, label.h / 2)
        ui.text(label, text, STRONG, WHITE, "centre")

    def draw_slide(self, ui: LayoutFrame) -> None:
        """Draw the cards on their way. A new card comes in from the right, and a finished one drops out."""
        step = self._controller.step_of(animation.SLIDE)
        if not step:
            return
        share = ease(self._controller.timeline.progress)
        before, after = (
            self._small_cards(each) | self._wide_cards(each) for each in (step.before, step.after)
        )
        wide = self._wide_cards(step.after)
        for number in sorted(before | after, key=lambda number: number in wide):
            start = before.get(number, self._slots[-1 if step.after.rules.seasons else number - 1])
            end = after.get(number, start.moved(0, 1.3 * self._rect.h))
            place = Rect(*(mix(a, b, share) for a, b in zip(start, end, strict=True)))
            # The face keeps its size on the way, so that its pictures need not be painted again.
            face = Rect.around(place.centre, self._slots[0].w, self._slots[0].h)
            card.draw_blank(ui, place)
            rules, style = step.after.rules, self._controller.style
            card.draw_face(ui, face, rules.card(number), style, step.after.turn)

    def draw_full_rule(self, ui: LayoutFrame, state: State, number: int) -> None:
        """Show all the words of a card above it, unless the card itself has room for them."""
        place = (self._wide_cards(state) | self._small_cards(state)).get(number)
        shown = state.rules.card(number)
        if place and not card.words_style(ui, place, shown, state.rules):
            height = card.words_height(ui, shown, _FULL_RULE_WIDTH, state.rules)
            x = clamp(place.centre[0] - _FULL_RULE_WIDTH / 2, GAP, ui.area.right - GAP - _FULL_RULE_WIDTH)
            card.draw_card(
                ui, Rect(x, self._rect.y - LINE - height, _FULL_RULE_WIDTH, height), shown, state.rules
            )
