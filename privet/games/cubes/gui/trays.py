"""The players' trays: their names, sockets and marks, and what can be clicked on them."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.places import Places
from privet.games.cubes.gui.scene import animation
from privet.games.cubes.gui.scene.sprites import ALARM, STAR, face_sprite, ring, socket_sprite
from privet.games.cubes.gui.scene.tray import Tray
from privet.games.cubes.rules.pieces import COLOURS, Face
from privet.games.cubes.rules.position import Taken
from privet.games.cubes.text.names import face_name
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import GAP, HAIR, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.theme import BLACK, CREAM, GOLD, HEADING, INK, WHITE, Style, faded, ink_on
from privet.i18n.formatting import clipped
from privet.i18n.language import tr, trn

_PARTNERS_LETTERS = 10  # so that a long name does not push out the other


def label_tray(ui: LayoutFrame, tray: Tray, controller: StackController, player: int) -> None:
    """Draw all that lies flat on a tray."""
    state, active = controller.shown, controller.active
    moving = active if active in state.team(player) else None
    if moving is not None:
        for line, width in ((CREAM, 0.22), (controller.looks[moving].line, 0.11)):
            for start, end in pairwise(tray.rim(-0.03)):
                ui.stroke(start, end, line, tray.unit * width)
    _name_plate(ui, tray.name_plate, controller, player, moving)
    for colour, length in enumerate(state.rows[player]):
        if state.rules.complete(length):
            first, last = tray.square(colour, 0), tray.square(colour, length - 1)
            ring(ui, first._replace(w=last.right - first.x), GOLD, 2, 2.5)
            continue
        socket = tray.socket(colour, length)
        ui.sprite(socket, socket_sprite(ui.palette, Face(colour, state.rules.digit(length))))
        if state.would_win(colour, player) and not state.over:
            ring(ui, socket, ALARM)


def _name_plate(
    ui: LayoutFrame, plate: Rect, controller: StackController, player: int, moving: int | None
) -> None:
    state, names, team = controller.shown, controller.match.names, controller.shown.team(player)
    style, to_go = Style(clamp(plate.h * 0.62, 12, 20), True), state.to_go(player)
    close, small = to_go == 1 and not state.over, Style(max(12, style.size * 0.84))
    standing = tr("Winner") if player in state.winners else trn("{n} to go", "{n} to go", to_go)
    name = names[player]
    if team[1:]:
        first, second = (clipped(names[seat], _PARTNERS_LETTERS) for seat in team)
        name = tr("{name} & {partner}", name=first, partner=second)
    discs = plate.h * (0.25 + 0.75 * len(team))
    right, rest = plate.cut_right(ui.width(standing, small) + 2 * SNUG + 1, TIGHT)
    if rest.w > discs + 4 * style.size:  # the name matters more
        plate = rest
        if close:
            ui.box(right.inset(0, plate.h * 0.08), ALARM, plate.h)
        ui.text(right, standing, small, INK if close else CREAM, "centre")
    room = plate.w - discs - TIGHT - GAP
    shorter = (clipped(name, letters) for letters in range(len(name), 2, -1))
    name = next(
        (each for each in (name, *shorter) if ui.width(each, style) <= room), ""
    )  # or just the emblem
    ground = faded(BLACK, 0.3) if moving is None else controller.looks[moving].colour
    ui.box(
        plate._replace(w=min(plate.w, discs + TIGHT + ui.width(name, style) + GAP + HAIR)), ground, plate.h
    )
    for at, seat in enumerate(team):
        ui.sprite(plate.moved(at * plate.h * 0.75, 0).cut_left(plate.h)[0], controller.emblems[seat])
    if name:
        ui.text(plate.cut_left(discs, TIGHT)[1], name, style, WHITE if moving is None else ink_on(ground))


def offer_rows(
    ui: LayoutFrame, tray: Tray, controller: StackController, held: Taken, play: Callable[[str], None]
) -> None:
    """Light the socket of each row that the cube in hand fits. The whole row takes a click."""
    for colour in held.fits:
        move = f"place {COLOURS[colour]}"
        socket = tray.socket(colour, controller.shown.rows[held.receiver][colour])
        chosen = ui.hovered(move) or ui.hovered(f"face {colour}") or move in controller.suggested
        socket = socket.inset(-socket.w * (0.2 if chosen else 0.1))
        ui.box(socket.inset(-tray.unit * 0.25), GOLD, GAP, blur=tray.unit * 0.35)
        ui.sprite(socket, face_sprite(ui.palette, held.face(colour)))
        ring(ui, socket, WHITE, HAIR)
        if move in controller.suggested:
            ui.sprite(Rect.around((socket.right, socket.bottom), socket.w * 0.6), STAR)
        ui.control(Control(move, tray.row(colour), partial(play, move), name=face_name(held.face(colour))))
        widgets.ring(ui, move, tray.row(colour), SNUG)


def mark_last_pick(ui: LayoutFrame, places: Places, controller: StackController, last: Taken) -> None:
    state = controller.shown
    if last.row is None:
        cube = places.heap.square(len(controller.discards) - 1)
    else:
        cube = places.tray_of(last.receiver).square(last.row, state.rows[last.receiver][last.row] - 1)
    ring(ui, cube, INK, cube.w * 0.15, cube.w * 0.17)
    ring(ui, cube, controller.looks[last.taker].line, cube.w * 0.11, cube.w * 0.09)


def offer_look(ui: LayoutFrame, tray: Tray, controller: StackController, player: int) -> None:
    """A click on a rival's tray lights the cubes that they could take."""
    state = controller.shown
    seat = next(each for each in (*state.following(state.turn), state.turn) if each in state.team(player))
    look, name = (
        partial(controller.look_at, seat),
        tr("What {name} could take", name=controller.match.names[seat]),
    )
    ui.control(Control(f"look at {player}", tray.rect, look, keyless=True, name=name))


def sparkle(ui: LayoutFrame, tray: Tray, controller: StackController) -> None:
    """Stars run along a row that has just been completed."""
    last = controller.shown.last
    if controller.doing == animation.FULL_ROW and last and last.row is not None:
        for place in range(tray.length):
            share = clamp(controller.timeline.progress * 2 - place / tray.length)
            cube = tray.square(last.row, place).moved(0, -tray.unit * share)
            size = tray.unit * math.sin(math.pi * share)
            ui.sprite(Rect.around(cube.centre, size), STAR, painted=tray.unit)


def speech_bubble(ui: LayoutFrame, tray: Tray, text: str) -> None:
    plate = tray.name_plate
    bubble = Rect(plate.x + plate.h * 0.3, max(HAIR, plate.y - 52), ui.width(text, HEADING) + 28, 36)
    ui.box(bubble.moved(0, 3), faded(BLACK, 0.4), 18, blur=6)
    ui.box(Rect.around((bubble.x + 22, bubble.bottom - 1), 14), CREAM, 2, angle=math.pi / 4)
    ui.box(bubble, CREAM, 18)
    ui.text(bubble, text, HEADING, INK, "centre")
