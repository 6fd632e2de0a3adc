"""How the workshop loads, edits and pictures cards and maps."""

from collections.abc import Sequence
from typing import Any

from privet.games.hexes.cards.card import load_card, read_card
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.card import draw_example
from privet.games.hexes.gui.scene.island import SEA
from privet.games.hexes.gui.workshop.card_editor import CardEditor
from privet.games.hexes.gui.workshop.painter import Painter
from privet.games.hexes.maps.shaped import load_map, read_shape
from privet.games.hexes.rules.options import suitable_blocks
from privet.gui.game.content import ContentData, ContentType
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import CREAM, HEADING, INK
from privet.i18n.language import N_


def _card_picture(ui: LayoutFrame, rect: Rect, part: ContentData) -> None:
    ui.box(rect, CREAM, GAP)
    number, picture = rect.inset(TIGHT).cut_left(HEADING.size)
    ui.text(number._replace(h=HEADING.line), str(part["number"]), HEADING, INK, "centre")
    draw_example(ui, picture, read_card(part))


def _map_picture(ui: LayoutFrame, rect: Rect, part: ContentData) -> None:
    ui.box(rect, SEA, GAP)
    shape = read_shape(part)
    flat.shaped_map(ui, flat.tiles(rect.inset(TIGHT), shape.land), shape)


def _map_rules(parts: Sequence[ContentData]) -> dict[str, Any]:
    shape = read_shape(parts[0])
    if shape.shallows:
        return {"map": parts[0], "seasons": shape.last_season}
    return {"map": parts[0], "blocks": suitable_blocks(shape.land)}


CONTENT_TYPES = (
    ContentType(
        folder="cards",
        suffixes=(".toml",),
        title=N_("Cards"),
        about=N_("In Invasive Species, your card takes the place of the printed card with its number."),
        task=N_("Invent a card"),
        load=load_card,
        editor=CardEditor,
        picture=_card_picture,
        rules=lambda parts: {"cards": list(parts)},
        slot=lambda part: int(part["number"]),
    ),
    ContentType(
        folder="maps",
        suffixes=(".txt",),
        title=N_("Maps"),
        about=N_("Invasive Species can be played on land of any shape."),
        task=N_("Paint a map"),
        load=load_map,
        editor=Painter,
        picture=_map_picture,
        rules=_map_rules,
    ),
)
