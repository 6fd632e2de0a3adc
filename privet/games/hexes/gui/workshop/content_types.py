"""How the workshop loads, edits and pictures cards and maps."""

from typing import Any

import tomli_w

from privet.games.hexes.cards.card import load_card, read_card, renamed_card
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.card import draw_example
from privet.games.hexes.gui.scene.island import SEA
from privet.games.hexes.gui.workshop.card_editor import CardEditor
from privet.games.hexes.gui.workshop.painter import Painter, map_text
from privet.games.hexes.maps.shaped import load_map, read_shape
from privet.games.hexes.rules.options import suitable_blocks
from privet.games.hexes.rules.termination import score_warning
from privet.gui.game.content import ContentData, ContentType
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import CREAM, HEADING, INK
from privet.i18n.language import N_


def _card_picture(ui: LayoutFrame, rect: Rect, data: ContentData) -> None:
    ui.box(rect, CREAM, GAP)
    number, picture = rect.inset(TIGHT).cut_left(HEADING.size)
    ui.text(number._replace(h=HEADING.line), str(data["number"]), HEADING, INK, "centre")
    draw_example(ui, picture, read_card(data))


def _map_picture(ui: LayoutFrame, rect: Rect, data: ContentData) -> None:
    ui.box(rect, SEA, GAP)
    shape = read_shape(data)
    flat.shaped_map(ui, flat.tiles(rect.inset(TIGHT), shape.land), shape)


def _write_map(data: ContentData) -> str:
    return map_text(read_shape(data))


def _suit_map(rules: dict[str, Any], data: ContentData | None) -> None:
    """Shallows need enough seasons in which to dry. In the printed game, a map sets the blocks."""
    rules.pop("radius", None)
    rules.pop("blocks", None)
    if data and (shape := read_shape(data)).shallows:
        rules["seasons"] = max(rules.get("seasons") or 0, shape.last_season)
    elif data and not rules.get("seasons"):
        rules["blocks"] = suitable_blocks(shape.land)


CONTENT_TYPES = (
    ContentType(
        rule="cards",
        folder="cards",
        suffixes=(".toml",),
        title=N_("Cards"),
        about=N_("Your card replaces the usual card with the same number in Invasive Species."),
        task=N_("Invent a card"),
        load=load_card,
        write=tomli_w.dumps,
        editor=CardEditor,
        picture=_card_picture,
        renamed=renamed_card,
        warning=lambda cards: score_warning(tuple(map(read_card, cards))),
        slot=lambda data: int(data["number"]),
    ),
    ContentType(
        rule="map",
        folder="maps",
        suffixes=(".txt",),
        title=N_("Maps"),
        about=N_("Invasive Species can be played on land of any shape."),
        task=N_("Paint a map"),
        load=load_map,
        write=_write_map,
        editor=Painter,
        picture=_map_picture,
        adapt=_suit_map,
    ),
)
