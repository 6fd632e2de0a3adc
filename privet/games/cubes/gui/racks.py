"""Everybody's racks: one above another in play, where they can be clicked, and as scores at the end."""

from collections.abc import Callable, Sequence
from functools import partial

from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.rack import Owner, Rack, draw_row
from privet.games.cubes.rules.pieces import COLOURS
from privet.gui.toolkit import readouts
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, INSET, PAD, TIGHT, Column
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.theme import AQUA, GOLD, faded
from privet.i18n.formatting import clipped
from privet.i18n.language import tr, trn

_PARTNERS_LETTERS = 10  # so that a long name does not push out the other
_SCORE_BAR, _BELOW_THE_SCORES = 50, 110  # the room of one bar; and of the evening's score and a head start
_LOWEST_ROW = 24  # of a loser's, in the result: smaller ones would only be clutter


def _owner(controller: StackController, player: int) -> Owner:
    state, names, team = controller.shown, controller.match.names, controller.shown.team(player)
    moving = controller.looks[state.turn].line if state.turn in team and not state.over else None
    emblems = [controller.emblems[seat] for seat in team]
    if team[1:]:
        name, partner = (clipped(names[at], _PARTNERS_LETTERS) for at in team)
        return Owner(tr("{name} & {partner}", name=name, partner=partner), "", emblems, moving)
    return Owner(names[player], tr(controller.match.setup.players[player].bot or ""), emblems, moving)


def rack_of(ui: LayoutFrame, controller: StackController, player: int) -> Rack:
    """Once the racks are drawn."""
    state = controller.shown
    return Rack(ui.places[f"rack {player % state.racks}"], state, player % state.racks)


def draw_racks(ui: LayoutFrame, room: Rect, controller: StackController, height: float, gap: float) -> Rect:
    """Gives the room below them."""
    for player in range(controller.shown.racks):
        ui.places[f"rack {player}"], room = room.cut_top(height, gap)
        rack_of(ui, controller, player).draw(ui, _owner(controller, player))
    return room


def offer_racks(ui: LayoutFrame, controller: StackController, play: Callable[[str], None]) -> None:
    """A row takes the cube in hand. Otherwise a rack shows what its owner could take."""
    state = controller.shown
    if held := state.held:
        rack = rack_of(ui, controller, held.receiver)
        for colour in held.fits:
            name, row, move = f"row {COLOURS[colour]}", rack.row(colour), f"place {COLOURS[colour]}"
            line = AQUA if ui.hovered(name) or move in controller.suggested else GOLD
            ui.box(row.inset(-TIGHT, 0) if rack.whole else row.inset(0, -TIGHT), line, GAP, outline=HAIR)
            ui.control(Control(name, row, partial(play, move), keyless=True))
        return
    for player in range(state.racks):
        name, rect, team = f"look at {player}", rack_of(ui, controller, player).rect, state.team(player)
        seat = next(each for each in (*state.following(state.turn), state.turn) if each in team)
        if seat != state.turn and (ui.hovered(name) or controller.looked_at in team):
            ui.box(rect, faded(AQUA, 0.7), PAD, outline=1.5)
        ui.control(Control(name, rect, partial(controller.look_at, seat), keyless=True))


def list_scores(column: Column, controller: StackController, ranking: Sequence[int]) -> None:
    """The winner's rows lie on the felt. Where there is room, the others' show how near they came."""
    end = controller.match.state
    rows = {seat: end.best_rows(seat) for seat in range(end.racks) if seat not in end.winners}
    room = column.rect.h - column.used - _SCORE_BAR * end.racks - _BELOW_THE_SCORES
    height = min(room / max(1, sum(map(len, rows.values()))), column.rect.w / 10)
    for seat in (seat for seat in ranking if seat < end.racks):
        score, to_go, name = end.scores[seat], end.to_go(seat), _owner(controller, seat).name
        note = trn("{n} to go", "{n} to go", to_go) if to_go else ""
        won = seat in end.winners
        readouts.score_bar(column, name, score, score + to_go, note, won, controller.looks[seat])
        if height >= _LOWEST_ROW and rows.get(seat):
            column.space(-TIGHT)
            for colour in rows[seat]:
                row = column.row(height, 0)._replace(w=height * 10)
                draw_row(column.ui, row, end.rules, colour, end.rows[seat][colour])
            column.space(INSET)
