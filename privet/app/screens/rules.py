"""The illustrated rules of both games."""

from functools import partial
from typing import Any

from privet.cubes.pieces import FACES, Face
from privet.games import GAMES
from privet.hexes.board import NUMBERS
from privet.hexes.cards import printed_cards
from privet.hexes.view.card import draw_card, words_height
from privet.ui import widgets
from privet.ui.forms import Dialog
from privet.ui.geometry import Rect
from privet.ui.lettering import with_dice
from privet.ui.sheet import Column
from privet.ui.shell import Shell
from privet.ui.theme import CREAM, DANGER, GOLD, LABEL, SAFE, SMALL, Style
from privet.ui.tokens import face_token, wanted_token


class RulesPage(Dialog):
    title = "Rules"
    width = 820

    def __init__(self, shell: Shell, game: str, state: Any = None) -> None:
        """With a game in progress, its own cards are the ones shown."""
        super().__init__(shell)
        self._game = game
        self._cards = (
            [state.rules.card(number) for number in NUMBERS]
            if state and game == "species"
            else printed_cards()
        )

    def fill(self, column: Column) -> None:
        tabs = {game.title: name for name, game in GAMES.items()}
        widgets.choice(
            column.sheet, column.row(34, 8), "game", tabs, self._game, partial(setattr, self, "_game")
        )
        (self._privet if self._game == "privet" else self._species)(column)

    def _privet(self, column: Column) -> None:
        sheet, palette = column.sheet, column.sheet.palette
        widgets.heading(column, "The aim")
        column.write(
            "You have six rows, one for each colour, and build each from 0 up to 9. The first to "
            "complete two rows wins at once."
        )
        for digit, place in enumerate(column.row(40, 12)._replace(w=450).columns(10, 5)):
            face = Face(3, digit)
            if digit <= 6:
                sheet.token(place, face_token(palette, face) if digit < 6 else wanted_token(palette, face))
            else:
                sheet.box(place, palette.raised, 7)
        widgets.heading(column, "1  Take a cube")
        column.write(
            "It must have nothing on top and at least three faces showing, one of them towards your own "
            "side. The cubes that you can take are ivory."
        )
        _illustrate_taking(column)
        _ruling(
            column,
            "A face shows when no cube touches it, and the underside never does. A face is towards your "
            "side when it points your way, however far off it is.",
        )
        widgets.heading(column, "2  Put it on a row")
        column.write(
            "Look at all six faces. One fits if it is the next digit of its colour's row. If several "
            "fit, you choose. If none does, the cube is discarded."
        )
        faces, words = column.row(48, 12).cut_left(6 * 50, 10)
        for place, code in zip(faces.columns(6), ["r8", "o3", "y5", "g6", "b9", "p2"], strict=True):
            sheet.token(place.square(40), face_token(palette, FACES[code]))
            if code == "g6":
                sheet.box(place.square(48), GOLD, 11, outline=2.5)
        sheet.text(words, "The green 6 fits the row above.", SMALL, palette.muted)
        _ruling(column, "Faces that were hidden count too, and a cube that fits cannot be refused.")
        widgets.heading(column, "If the stack runs out")
        _ruling(
            column,
            "The closest player wins: most cubes in the best two rows, then most complete rows, then "
            "most cubes placed. Players still level share the win.",
        )
        widgets.heading(column, "Cubes and seats")
        _ruling(
            column,
            "Every deal makes a fresh set. Each cube has one face of each of our six colours, and six "
            "different digits. Three players sit south, west and north.",
        )
        column.note(
            "Privet is one of the games for the CubeRoots cubes (cuberoots.co.uk). This version is "
            "unofficial."
        )

    def _species(self, column: Column) -> None:
        sheet = column.sheet
        widgets.heading(column, "The aim")
        column.write(
            with_dice(
                "Have as many [6]s on the map as you can when the blocks run out. You have 35 dice and "
                "35 blocks, and a hex holds one piece."
            )
        )
        widgets.heading(column, "A turn")
        column.write(
            "A card is flipped. First place what it allows, as much or as little as you like. Then the "
            "card's other half happens, whether you placed or not. The deck begins as card 1 alone, "
            "grows to six cards, and is shuffled whenever it is empty.",
            gap=14,
        )
        across = 3 if column.rect.w > 760 else 2
        for start in range(0, len(self._cards), across):
            cards = self._cards[start : start + across]
            width = column.rect.columns(across, 12)[0].w
            row = column.row(max(words_height(sheet, card, width) for card in cards) + 110, 12)
            for place, card in zip(row.columns(across, 12), cards, strict=True):
                draw_card(sheet, place, card)
        _ruling(
            column,
            "A removed die returns to your supply. The edge of the map never counts as empty. When no "
            "die has an empty neighbour, the [1] may go anywhere.",
        )
        _ruling(
            column,
            "Each [2] grows one line a card, and each [3] gets one flank. You pick which [2]s to remove. "
            "Crowded [6]s are found first, and removed together.",
        )
        widgets.heading(column, "The end")
        column.write("The game ends when card 2 needs more blocks than are left.")
        _ruling(
            column,
            "The map then stays as it is. Using the very last block ends nothing. You may stop early, "
            "but that sets no record.",
        )
        widgets.heading(column, "At a table")
        _ruling(
            column,
            "Everybody has 35 dice, and carries out each card in turn; the lead passes on with every "
            "card. With rivalry, a die beside three rival dice is removed after each card. Most [6]s "
            "wins.",
        )
        column.note(
            "Invasive Species is from the Gentle Games Habit series (dibson.net, January 2025). This "
            "version is unofficial."
        )


def _ruling(column: Column, text: str) -> None:
    """A point that the published rules leave open."""
    sheet, style, text = column.sheet, Style(14), with_dice(text)
    row = column.row(len(sheet.lines(text, column.rect.w - 96, style)) * style.line, 10)
    tag, words = row.cut_left(84, 12)
    sheet.box(tag._replace(h=20), GOLD, 10, outline=1)
    sheet.text(tag._replace(h=20), "our ruling", LABEL._replace(size=12), GOLD, "centre")
    sheet.paragraph(words, text, style, sheet.palette.muted)


def _illustrate_taking(column: Column) -> None:
    """Three bits of stack, seen from your side, each with one cube picked out."""
    sheet = column.sheet
    scenes = (
        ((2, 2, 1), (1, 1), "Yes: top, front and side", SAFE),
        ((2, 2, 2), (1, 1), "No: only two faces show", DANGER),
        ((2, 2, 1), (0, 0), "No: a cube lies on top", DANGER),
    )
    for place, (heights, chosen, caption, colour) in zip(
        column.row(106, 12).columns(3, 8), scenes, strict=True
    ):
        words, picture = place.cut_bottom(20, 4)
        sheet.text(words, caption, SMALL, colour, "centre")
        for x, height in enumerate(heights):
            for z in range(height):
                cube = Rect(picture.centre[0] + (x - 1.5) * 40, picture.bottom - (z + 1) * 40, 38, 38)
                sheet.box(cube, CREAM if (x, z) == chosen else sheet.palette.raised, 7)
                sheet.token(
                    cube.inset(5),
                    face_token(sheet.palette, Face((2 * x + 3 * z) % 6, (3 * x + 4 * z + 1) % 10)),
                )
