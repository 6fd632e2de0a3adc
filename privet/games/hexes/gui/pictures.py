"""Flat pictures of the pieces, for cards and scores. They are painted from the island's own meshes."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from privet.games.hexes.gui.scene import plants
from privet.games.hexes.gui.scene.marks import PieceStyle
from privet.games.hexes.rules.board import Piece
from privet.gui.scene.surfaces import LodMesh
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Sprite, plain_sprite
from privet.gui.toolkit.theme import BLACK, CLEAR, blend

_DIE = 0.44  # as a share of the picture's width
_SUPERSAMPLING = 3  # Pillow draws polygons with hard edges


@dataclass(frozen=True)
class TopView:
    """Paints a mesh as it looks from straight above, on a square as wide as a hex is high."""

    mesh: LodMesh

    def __call__(self, size: int) -> Image.Image:
        points, colours, shades, triangles = self.mesh.fine
        half = size * _SUPERSAMPLING / 2
        corners = half + half * self.mesh.size * points[triangles, :2] * (1, -1)
        lit = colours[triangles[:, 2], :3] * shades[triangles].mean(axis=1, keepdims=True)
        fills = np.clip(255 * lit, 0, 255).astype(int).tolist()
        picture = Image.new("RGBA", (size * _SUPERSAMPLING,) * 2)
        draw = ImageDraw.Draw(picture)
        for index in points[triangles, 2].mean(axis=1).argsort(kind="stable"):
            draw.polygon(corners[index].ravel().tolist(), tuple(fills[index]))
        return picture.reduce(_SUPERSAMPLING)


def _sprite(mesh: LodMesh) -> Sprite:
    return Sprite("plant", CLEAR, painter=TopView(mesh))


def flower(style: PieceStyle, owner: int) -> Sprite:
    return _sprite(plants.flower(style.petal(Piece(6, owner))))


def draw_piece(ui: LayoutFrame, rect: Rect, piece: Piece, style: PieceStyle) -> None:
    """Draw a thicket, or a die in its plant."""
    if not piece.number:
        ui.sprite(rect, _sprite(plants.thicket(0)))
        return
    ui.sprite(rect, _sprite(plants.plant(piece.number, style.petal(piece))))
    colour, face = style.die(piece), Rect.around(rect.centre, _DIE * rect.w).moved(0, -0.015 * rect.w)
    side = face._replace(h=1.1 * face.h).inset(-0.8)
    ui.box(side, blend(colour, BLACK, 0.55), 0.22 * face.w)
    ui.sprite(face, plain_sprite("tile", colour, str(piece.number)))
