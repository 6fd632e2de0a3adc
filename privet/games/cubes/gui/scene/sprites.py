"""The pictures of faces, and the marks that go with them on the stack and in the panels."""

from functools import cache

from privet.games.cubes.rules.pieces import Face
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import HAIR, LINE, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import SYMBOLS, Sprite
from privet.gui.toolkit.theme import INK, WHITE, Colour, Palette, blend, ink_on, rgb

FITTING, ALARM = rgb("ffc93c"), rgb("ff7a66")
TICK = Sprite("circle", INK, "✓", WHITE, rim=WHITE, rim_size=0.14, text_size=0.8)
WARNING = Sprite("circle", ALARM, "!", INK, rim=INK, rim_size=0.14, text_size=0.86)
CROSS = Sprite("circle", WHITE, "×", INK, rim=INK, rim_size=0.14, text_size=0.9)
ROUNDING = 0.18  # of a face's corners, as a share of its width


@cache
def face_sprite(palette: Palette, face: Face | None) -> Sprite:
    if face is None:
        return Sprite("tile", palette.raised, "?", palette.muted)
    ground = palette.faces[face.colour]
    return Sprite("tile", ground, str(face.digit), ink_on(ground), SYMBOLS[face.colour])


def wanted_sprite(palette: Palette, face: Face) -> Sprite:
    """The empty place where a face would go."""
    symbol, rim = SYMBOLS[face.colour], palette.faces[face.colour]
    return Sprite("tile", palette.panel, str(face.digit), palette.text, symbol, rim, rim_size=0.14)


def hidden_sprite(palette: Palette, colour: int) -> Sprite:
    """A face of which only the colour is known."""
    rim = palette.faces[colour]
    return Sprite("tile", blend(palette.panel, rim, 0.42), "?", palette.text, SYMBOLS[colour], rim)


def ring(ui: LayoutFrame, face: Rect, colour: Colour, clear: float = 2.5, width: float = HAIR) -> None:
    ui.box(face.inset(-clear), colour, face.h * ROUNDING + clear, outline=width)


def badge(ui: LayoutFrame, face: Rect, sprite: Sprite = TICK) -> None:
    """On a corner, clear of the digit: above it the tick of a fit, and below it a rival who wins with it."""
    ring(ui, face, FITTING if sprite == TICK else ALARM, width=1.5)
    corner = face.inset(face.w * 0.05)
    size = min(LINE + TIGHT, face.w * 0.46)
    ui.sprite(Rect.around((corner.right, corner.y if sprite == TICK else corner.bottom), size), sprite)
