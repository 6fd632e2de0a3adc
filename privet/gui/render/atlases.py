"""Texture atlases for the sprites that are printed on 3D models."""

import math
from collections.abc import Collection

from PIL import Image

from privet.gui.render import gpu
from privet.gui.render.paint_sprites import RAW, paint_grain, paint_sprite
from privet.gui.scene.model import BARE, GRAIN, Model
from privet.gui.toolkit.sprites import Sprite


class Atlas:
    """Sprites in a square grid, each with a transparent margin."""

    MARGIN = 1 / 16

    def __init__(self, sprites: tuple[Sprite, ...], cell: int) -> None:
        self.cell, self._sprites = cell, sprites
        if sprites == (GRAIN,):  # it covers large parts, so it gets a whole texture
            self.across, self.cells = 1, {GRAIN: (0, 0)}
            picture = paint_grain(2 * cell, 4 * cell)
        else:
            self.across = math.ceil(math.sqrt(len(sprites) + 1))
            self.cells = {sprite: divmod(at, self.across)[::-1] for at, sprite in enumerate((BARE, *sprites))}
            picture = Image.new(RAW, (self.across * cell,) * 2)
            margin = int(cell * self.MARGIN)
            for sprite, (x, y) in self.cells.items():
                picture.paste(paint_sprite(sprite, cell - 2 * margin), (x * cell + margin, y * cell + margin))
        self.texture = gpu.Texture(*picture.size)
        self.texture.paste_with_mipmaps(picture, 3)  # smaller levels would mix neighbouring cells

    def holds(self, sprites: tuple[Sprite, ...]) -> bool:
        return sprites is self._sprites or sprites == self._sprites


class Atlases:
    def __init__(self) -> None:
        self._held: list[Atlas] = []

    def of(self, model: Model, cell: int) -> Atlas:
        cell *= model.sharpness
        for atlas in self._held:
            if atlas.cell == cell and atlas.holds(model.sprites):
                return atlas
        self._keep([atlas for atlas in self._held if not atlas.holds(model.sprites)])
        self._held.append(Atlas(model.sprites, cell))
        return self._held[-1]

    def keep_only(self, models: Collection[Model]) -> None:
        """Free the atlases that no model uses. A page without models frees none: a game may be under it."""
        if models:
            self._keep([atlas for atlas in self._held if any(atlas.holds(each.sprites) for each in models)])

    def _keep(self, atlases: list[Atlas]) -> None:
        for atlas in self._held:
            if atlas not in atlases:
                atlas.texture.delete()
        self._held = atlases
