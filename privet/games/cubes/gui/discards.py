"""The cubes that fitted nowhere."""

from privet.core.match import Match
from privet.games.cubes.gui.scene.sprites import face_sprite
from privet.games.cubes.rules.stack import COLUMN_NAMES
from privet.games.cubes.rules.state import State
from privet.gui.toolkit.layout import ROW, SNUG, TIGHT, Column
from privet.i18n.formatting import dotted
from privet.i18n.language import tr, trn


def list_discards(match: Match[State], column: Column) -> None:
    ui = column.ui
    taken = [after.last for _, move, after in match.history() if move.startswith("take")]
    discards = [each for each in taken if each and not each.fits]
    column.note(
        trn("{n} cube fitted nowhere.", "{n} cubes fitted nowhere. The latest is first.", len(discards))
        if discards
        else tr("Nothing is discarded yet.")
    )
    for each in reversed(discards):
        faces, words = column.row(ROW, SNUG).cut_right(6 * (ROW + TIGHT))
        ui.text(words, dotted(COLUMN_NAMES[each.column], match.names[each.taker]))
        for place, face in zip(faces.columns(6), each.cube, strict=True):
            ui.sprite(place.square(), face_sprite(ui.palette, face))
