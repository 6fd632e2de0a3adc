"""The illustrated rules of Invasive Species."""

from privet.games.hexes.cards.card import printed_cards
from privet.games.hexes.gui.card import draw_card, words_height
from privet.games.hexes.rules.state import State
from privet.gui.toolkit import readouts
from privet.gui.toolkit.layout import INSET, PAD, WIDE, Column, grid
from privet.gui.toolkit.text.metrics import with_dice
from privet.i18n.language import tr

_PICTURE = 110


def rules_page(column: Column, state: State | None) -> None:
    """With a game in progress, its own cards are the ones shown."""
    ui = column.ui
    readouts.heading(column, tr("The aim"))
    column.write(
        with_dice(
            tr(
                "Have as many [6]s on the map as you can when the blocks run out. You have 35 dice and "
                "35 blocks, and a hex holds one piece."
            )
        )
    )
    readouts.heading(column, tr("A turn"))
    column.write(
        tr(
            "A card is flipped. First place what it allows, as much or as little as you like. Then the "
            "card's other half happens, whether you placed or not. The deck begins as card 1 alone, "
            "grows to six cards, and is shuffled whenever it is empty."
        ),
        gap=PAD,
    )
    cards = state.rules.all_cards if state else printed_cards()
    across = 3 if column.rect.w > WIDE else 2
    for place, card in grid(column, cards, across, lambda *each: words_height(ui, *each) + _PICTURE, INSET):
        draw_card(ui, place, card)
    readouts.ruling(
        column,
        tr(
            "A removed die returns to your supply. The edge of the map never counts as empty. When no "
            "die has an empty neighbour, the [1] may go anywhere."
        ),
    )
    readouts.ruling(
        column,
        tr(
            "Each [2] grows one line a card, and each [3] gets one flank. You pick which [2]s to remove. "
            "Crowded [6]s are found first, and removed together."
        ),
    )
    readouts.heading(column, tr("The end"))
    column.write(tr("The game ends when card 2 needs more blocks than are left."))
    readouts.ruling(
        column,
        tr(
            "The map then stays as it is. Using the very last block ends nothing. You may stop early, "
            "but that sets no record."
        ),
    )
    column.write(
        with_dice(
            tr(
                "When no more [6]s will fit, wind down: your turns then play themselves, use up the "
                "blocks and keep as many [6]s as they can. The game still counts."
            )
        )
    )
    readouts.heading(column, tr("At a table"))
    readouts.ruling(
        column,
        tr(
            "Everybody has 35 dice, and carries out each card in turn; the lead passes on with every "
            "card. With rivalry, a die beside three rival dice is removed after each card. Most [6]s "
            "wins."
        ),
    )
    column.note(
        tr(
            "Invasive Species is from the Gentle Games Habit series (dibson.net, January 2025). This "
            "version is unofficial."
        )
    )
