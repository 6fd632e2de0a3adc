"""The deck as a life cycle: each card, whether it is still to come, and the dice that wait at its stage."""

from functools import lru_cache

from privet.games.hexes.gui import glyphs
from privet.games.hexes.rules.board import NUMBERS, Piece
from privet.games.hexes.rules.preview import last_card
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import card_name
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import GAP, HAIR, LINE, LOOSE, LOW, SNUG, TIGHT, row
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.text.metrics import shortened
from privet.gui.toolkit.theme import CREAM, DANGER, GOLD, INK, LABEL, SMALL, Colour, Style, faded
from privet.i18n.language import tr

_HEIGHTS = 122, 92, 62  # with its title, without, and at its least
_NAMES = tuple(Style(size, True) for size in (11, 10, 9, 8))
_NARROWEST = 32  # of a card
_last_card = lru_cache(maxsize=1)(last_card)


def height(side: float, titled: bool) -> float:
    return _HEIGHTS[0 if titled else 1 if side >= LOW else 2]


def _control(number: int) -> str:
    return f"stage {number}"


def pointed(ui: LayoutFrame) -> int | None:
    """The card that the pointer or the keys rest on."""
    return next((n for n in NUMBERS if ui.hovered(_control(n)) or ui.ringed(_control(n))), None)


def draw(ui: LayoutFrame, rect: Rect, state: State, player: int, scripted: bool) -> None:
    """A lesson or a puzzle is `scripted`: it names its own cards, so the deck says nothing of what comes."""
    ui.panel(rect)
    coming, last = () if scripted else state.deck, None if state.over or scripted else _last_card(state)
    room, muted, roomy = rect.inset(LOOSE, SNUG), ui.palette.muted, rect.h > _HEIGHTS[2]
    if rect.h >= _HEIGHTS[0]:
        title, room = room.cut_top(LINE + TIGHT, HAIR)
        count = tr("Turn {turn}", turn=state.flips)
        words, turn = row(title.inset(TIGHT, 0), None, ui.width(count, SMALL) + 1, gap=0)
        ui.text(
            words, tr("Cream cards are to come") if state.deck else tr("Shuffling comes next"), SMALL, muted
        )
        ui.text(turn, count, SMALL, muted, "right")
    style, widths = _fitted(ui, [card_name(card) for card in state.rules.all_cards], room.w)
    figures = LABEL if roomy else _NAMES[0]
    for place, number in zip(row(room, *widths, gap=TIGHT), NUMBERS, strict=True):
        below, face = place.cut_bottom(figures.line, HAIR * roomy)
        fill = (DANGER if number == last else CREAM) if number in coming else None
        _stage(ui, face, state, number, fill, style, spent=not (fill or scripted))
        waiting = state.board.dice[player][number].bit_count()
        ui.text(
            below, f"×{waiting}", figures._replace(bold=bool(waiting)), None if waiting else muted, "centre"
        )
        ui.control(Control(_control(number), face))
        widgets.ring(ui, _control(number), face, GAP)


def _fitted(ui: LayoutFrame, names: list[str], room: float) -> tuple[Style, list[float]]:
    """The names' type and the cards' widths. A long name widens its card, before any type shrinks."""
    room -= TIGHT * (len(names) - 1)
    for style in _NAMES:
        needs = [clamp(ui.width(name, style) + SNUG, _NARROWEST, room / 3) for name in names]
        if sum(needs) <= room:
            break
    else:
        return style, [need * room / sum(needs) for need in needs]
    widest = sorted(needs, reverse=True)
    share = min((room - sum(widest[:count])) / (len(names) - count) for count in range(len(names)))
    return style, [max(need, share) for need in needs]


def _stage(
    ui: LayoutFrame, face: Rect, state: State, number: int, fill: Colour | None, style: Style, spent: bool
) -> None:
    """Only a card that is still to come has a `fill`."""
    palette, in_hand = ui.palette, state.card and state.card.number == number
    if fill:
        ui.box(face, fill, GAP)
    elif number <= state.in_play:
        ui.box(face, palette.raised, GAP)
    else:
        ui.box(face, faded(palette.line, 0.6), GAP, outline=1)
    if in_hand:
        ui.box(face.inset(-1), GOLD, GAP + 1, outline=2.5)
    name, picture = face.cut_bottom(clamp(face.h / 3, style.line, LINE))
    glyphs.plant(ui, picture.moved(0, 1).centre, picture.square().w - TIGHT, Piece(number))
    if not in_hand and (spent or number > state.in_play):
        veil = faded(palette.raised, 0.5) if number <= state.in_play else faded(palette.panel, 0.72)
        ui.box(picture.inset(1, 0).moved(0, 1), veil, GAP)
    # Pointing at the card shows all of a name that is still too long.
    title = shortened(card_name(state.rules.card(number)), ui.pixels(style), True, (face.w - 1) * ui.scale)
    colour = INK if fill else palette.text if in_hand else palette.muted
    ui.text(name.moved(0, -1), title, style, colour, "centre")
