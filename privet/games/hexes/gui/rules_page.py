"""The illustrated rules of Invasive Species."""

from privet.games.hexes.cards.card import Card, printed_cards
from privet.games.hexes.gui.card import draw_card, words_height
from privet.games.hexes.rules.state import State
from privet.gui.toolkit import readouts
from privet.gui.toolkit.layout import INSET, PAD, WIDE, Column, grid
from privet.gui.toolkit.text.metrics import with_dice
from privet.i18n.language import N_, tr

_PICTURE = 100


def rules_page(column: Column, state: State | None) -> None:
    """Fill the page. With a game in progress, it shows that game's cards and only its way of playing."""
    ui, rules = column.ui, state.rules if state else None
    readouts.heading(column, tr("A turn"))
    turn = tr(
        "Grow your dice from [1] up to [6]. On each card, first place dice as it allows, or none. "
        "Then the rest of the card happens, whether you placed or not."
    )
    column.write(with_dice(turn), gap=PAD)

    def height(card: Card, width: float) -> float:
        return words_height(ui, card, width, rules) + _PICTURE

    cards = rules.all_cards if rules else printed_cards()
    for place, card in grid(column, cards, 3 if column.rect.w > WIDE else 2, height, INSET):
        draw_card(ui, place, card, rules)
    for ruling in _RULINGS:
        readouts.ruling(column, tr(ruling))
    if not rules or rules.seasons:
        _section(column, tr("Seasons"), _SEASONS)
    if not rules or not rules.seasons:
        _section(column, tr("The printed game"), _PRINTED)
        readouts.ruling(column, tr(_LAST_BLOCK))
        column.write(with_dice(tr(_WIND_DOWN)))
    _section(column, tr("At a table"), _TABLE)
    column.note(tr(_CREDIT))


def _section(column: Column, title: str, paragraphs: tuple[str, ...]) -> None:
    readouts.heading(column, title)
    for text in paragraphs:
        column.write(with_dice(tr(text)))


_RULINGS = (
    N_(
        "A removed die returns to your supply. The edge of the map never counts as empty. When no "
        "die has an empty neighbour, the [1] may go anywhere."
    ),
    N_(
        "Each [2] grows one line a card, and each [3] gets one flank. You pick which [2]s to remove. "
        "Crowded [6]s are found first, and removed together."
    ),
)
_SEASONS = (
    N_(
        "A season is six cards. Cards 1 to 5 lie in a row, and you choose one of the first two or three. "
        "Card 6 comes last. The first season is played in order."
    ),
    N_(
        "After card 6 comes the harvest: each [6] scores a point and leaves the island. Then some shallows "
        "become land. Most points after the last season wins."
    ),
)
_PRINTED = (
    N_(
        "The deck begins as card 1 alone, grows to six cards, and is shuffled whenever it is empty. The "
        "game ends when card 2 needs more blocks than are left. Each [6] on the map then scores a point."
    ),
)
_WIND_DOWN = N_(
    "When no more [6]s will fit, wind down: your turns then play themselves, use up the "
    "blocks and keep as many [6]s as they can. The game still counts."
)
_LAST_BLOCK = N_(
    "The map then stays as it is. Using the very last block ends nothing. You may stop early, "
    "but that sets no record."
)
_TABLE = (
    N_(
        "Everybody has 35 dice and plays every card. You take turns to go first. With rivalry, a die that "
        "touches three rival dice is removed after each card."
    ),
)
_CREDIT = N_(
    "Invasive Species is from the Gentle Games Habit series (dibson.net, January 2025). This "
    "version is unofficial."
)
