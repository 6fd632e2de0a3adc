"""The layers of the picture: the backdrop that lies still, the stack, and the winner's rows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.places import Places
from privet.games.cubes.gui.scene import animation, turntable
from privet.games.cubes.gui.scene.sprites import RAYS
from privet.games.cubes.gui.scene.tray import Tray, rows_of, table_camera
from privet.gui.scene.camera import Camera, Pose
from privet.gui.scene.hedge import hedge
from privet.gui.scene.model import Backdrop, Layer, Scene
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import MARGIN
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import BLACK, faded

_LARGEST_CUBE = 150  # of a winner's rows


def table_layers(
    ui: LayoutFrame, controller: StackController, places: Places, pointed: int | None
) -> list[Layer]:
    # The turntable's shadow follows its tilt in steps, and is left out while it zooms, because each change
    # draws the whole backdrop again.
    pose = controller.orbit.pose
    zooming = controller.turning and pose.zoom != 1
    tilt = None if zooming else replace(pose, yaw=0, pitch=5 * round(pose.pitch / 5))
    key = places, controller.put_away, ui.area, ui.palette, tilt
    backdrop = controller.cached("backdrop", key, lambda: _backdrop(ui, controller, places, tilt))
    # A smaller window is quicker to draw, but the stack must never be cut off.
    frame, lifted = places.stack.inset(-4), 0.07 * min(places.stack.w, places.stack.h)
    overflows = pose.zoom > 1 or controller.doing == animation.DEAL
    window = ui.area if overflows else frame._replace(y=frame.y - lifted, h=frame.h + lifted)
    models = controller.models(pointed, letters=controller.watching)
    return [backdrop, Scene(window, controller.camera(ui.board), models, controller.pace)]


def _backdrop(ui: LayoutFrame, controller: StackController, places: Places, tilt: Pose | None) -> Backdrop:
    palette, discards, scenes = ui.palette, controller.discards, []
    for player, tray in enumerate(places.trays):
        rows = rows_of(controller.shown, controller.put_away, player)
        scene = partial(tray.scene, palette, rows)
        scenes.append(controller.cached(f"tray {player}", (tray, rows, palette), scene))
    heap = partial(places.heap.scene, palette, discards)
    scenes.append(controller.cached("heap", (places.heap, discards, palette), heap))
    shadows = _shadows(ui, places.trays)
    if tilt:
        turntable.draw_shadow(shadows, Camera(tilt, places.stack, turntable.OUTLINE))
    return Backdrop((*hedge(ui), shadows.back, *scenes))


def victory_layers(ui: LayoutFrame, controller: StackController) -> list[Layer]:
    """The rows that won, as large as the room allows."""
    state, room, rays = controller.shown, ui.board.frame, ui.blank()
    winners, length = [each for each in state.winners if each < state.racks], state.rules.row_length
    width = min(room.w * 0.9, _LARGEST_CUBE * (length + 1) * len(winners))
    places = Rect.around(room.centre, width, room.h * 0.92).columns(len(winners), MARGIN)
    trays = {
        player: Tray.within(table_camera(ui.area), place, length, state.best_rows(player), named=False)
        for player, place in zip(winners, places, strict=True)
    }
    rays.sprite(Rect.around(room.centre, ui.area.w * 1.25, ui.area.h * 1.6), RAYS, 0.6, 400 / ui.scale)

    def scenes() -> list[Scene]:
        return [
            tray.scene(ui.palette, rows_of(state, controller.put_away, player), controller.victory)
            for player, tray in trays.items()
        ]

    backdrop = Backdrop((rays.back, *hedge(ui), _shadows(ui, [*trays.values()]).back))
    key = trays, controller.put_away, ui.palette, controller.victory
    return [backdrop, *controller.cached("victory", key, scenes)]


def _shadows(ui: LayoutFrame, trays: Sequence[Tray]) -> LayoutFrame:
    layer = ui.blank()
    for tray in trays:
        under = tray.rect.inset(tray.unit * 0.25, tray.unit * 0.1).moved(tray.unit * 0.15, tray.unit * 0.32)
        layer.box(under, faded(BLACK, 0.6), tray.unit / 2, blur=tray.unit / 2)
    return layer
