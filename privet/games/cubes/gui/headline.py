"""The one line at the top: whose turn it is and what they are looking for, or what has just happened."""

from collections.abc import Sequence
from typing import NamedTuple

from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.scene import animation
from privet.games.cubes.gui.scene.sprites import ALARM, face_sprite
from privet.games.cubes.rules.pieces import Face
from privet.games.cubes.rules.position import Position
from privet.games.cubes.text.names import colour_name
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import GAP, SNUG
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import GOLD, Colour, Style
from privet.i18n.language import tr

_SMALLEST_FACE = 22


class Headline(NamedTuple):
    title: str
    seat: int  # whose emblem comes first
    detail: str = ""
    faces: Sequence[Face] = ()
    colour: Colour | None = None


def _winning_faces(state: Position, seat: int) -> list[Face]:
    return [face for face in state.needs(seat) if state.would_win(face.colour, seat)]


def headline_of(controller: StackController, names: Sequence[str]) -> Headline | None:
    state, doing, seat, taken = controller.shown, controller.doing, controller.active, controller.in_hand
    if seat is None:
        return None
    name = names[seat]
    if doing == animation.DRAW:
        return Headline(tr("Who starts?"), seat)
    if doing == animation.STARTER:
        return Headline(tr("{name} starts!", name=name), seat, colour=GOLD)
    if doing == animation.FULL_ROW and state.last and state.last.row is not None:
        return Headline(
            tr("{name} completes {colour}!", name=name, colour=colour_name(state.last.row)), seat, colour=GOLD
        )
    if doing == animation.ONE_TO_WIN:
        faces = _winning_faces(state, seat)
        return Headline(tr("{name} needs one more!", name=name), seat, faces=faces, colour=ALARM)
    if taken and doing in (animation.VERDICT, animation.FLY) and not state.held:
        if not taken.fits:
            return Headline(tr("Nothing fits"), seat)
        if taken.receiver != taken.taker:
            return Headline(tr("It goes to {name}", name=names[taken.receiver]), taken.receiver)
        if animation.reveal_of(state, taken).lucky:
            return Headline(tr("Lucky find!"), seat, colour=GOLD)
    if (rival := controller.looked_at) is not None:
        return Headline(tr("What {name} could take", name=names[rival]), rival)
    if state.held and controller.ready:
        return Headline(tr("{name}, choose a row", name=name), seat)
    if any(choice.wins for choice in controller.assists.choices.values()):
        return Headline(
            tr("{name} can win!", name=name), seat, faces=_winning_faces(state, seat), colour=GOLD
        )
    # Translators: it stands under a player's name, before pictures of the faces that they need.
    return Headline(name, seat, tr("is looking for"), state.needs(seat))


def draw_headline(ui: LayoutFrame, room: Rect, controller: StackController, line: Headline) -> None:
    size, small = room.h * 0.76, Style(clamp(room.h * 0.25, 12, 15))
    margins = room.h * 1.35  # the emblem at one end, and the curve at the other
    free = room.w - margins - len(line.faces) * _SMALLEST_FACE - GAP
    styles = [Style(room.h * share, True) for share in ((0.35,) if line.detail else (0.44, 0.36))]
    style = next((each for each in styles if ui.width(line.title, each) < free), small._replace(bold=True))
    first, *rest = ui.lines(line.title, free, style)
    lines = [(first, style, line.colour)]
    if rest:
        lines.append((" ".join(rest), style, line.colour))
    elif line.detail and ui.width(line.detail, small) < free:
        lines.append((line.detail, small, ui.palette.muted))
    words = min(free, max(ui.width(text, each) for text, each, _ in lines) + 1) + GAP
    pitch = min(size + SNUG, (room.w - margins - words) / max(1, len(line.faces)))
    pill = Rect.around(room.centre, margins + words + pitch * len(line.faces), room.h)
    ui.panel(pill, radius=room.h / 2)
    ui.sprite(pill.cut_left(room.h)[0].square(size), controller.emblems[line.seat])
    column, faces = pill.cut_left(room.h * 1.05)[1].cut_left(words)
    column = Rect.around(column.centre, column.w, sum(each.size * 1.2 for _, each, _ in lines))
    for text, each, colour in lines:
        place, column = column.cut_top(each.size * 1.2)
        ui.text(place, text, each, colour)
    for at, face in enumerate(line.faces):
        place = Rect(faces.x + at * pitch, faces.y, pitch, faces.h).square(pitch * 0.9)
        ui.sprite(place, face_sprite(ui.palette, face))
