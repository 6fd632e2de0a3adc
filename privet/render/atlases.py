"""The textures that hold the tokens of models."""

import math

from PIL import Image

from privet.render import gpu
from privet.render.art import RAW, paint_token
from privet.ui.scene import BARE
from privet.ui.tokens import Token

_KEPT = 8  # a few for each game


class Atlas:
    """Tokens in a square grid, each with a clear margin."""

    MARGIN = 1 / 16

    def __init__(self, tokens: tuple[Token, ...], cell: int) -> None:
        self.across = math.ceil(math.sqrt(len(tokens) + 1))
        self.cells = {token: divmod(at, self.across)[::-1] for at, token in enumerate((BARE, *tokens))}
        picture = Image.new(RAW, (self.across * cell,) * 2)
        margin = int(cell * self.MARGIN)
        for token, (x, y) in self.cells.items():
            picture.paste(paint_token(token, cell - 2 * margin), (x * cell + margin, y * cell + margin))
        self.texture = gpu.Texture(*picture.size)
        self.texture.paste_with_halvings(picture, 3)  # beyond that, cells would bleed into each other


class Atlases:
    def __init__(self) -> None:
        self._held: dict[int, tuple[tuple[Token, ...], Atlas]] = {}
        self._cell = 0

    def of(self, tokens: tuple[Token, ...], cell: int) -> Atlas:
        if cell != self._cell:
            self._cell = cell
            self._keep(0)
        # By identity: comparing sixty tokens on every frame would cost more than all the picking.
        key = id(tokens)
        if key not in self._held:
            key = next((old for old, (held, _) in self._held.items() if held == tokens), key)
        atlas = self._held.pop(key)[1] if key in self._held else Atlas(tokens, cell)
        self._held[id(tokens)] = tokens, atlas
        self._keep(_KEPT)
        return atlas

    def _keep(self, most: int) -> None:
        """The one that was used longest ago goes first."""
        while len(self._held) > most:
            self._held.pop(next(iter(self._held)))[1].texture.delete()
