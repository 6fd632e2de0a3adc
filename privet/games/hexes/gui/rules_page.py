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
        "Grow your dice from [1] up to [6]. For each card, you may put dice on the map. Then "
        "the rest of the card happens, even if you put none. Blocks look like bushes, and never"
        " move."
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
        _section(column, tr("Printed game"), _PRINTED)
        readouts.ruling(column, tr(_LAST_BLOCK))
        column.write(with_dice(tr(_WIND_DOWN)))
    _section(column, tr("With more players"), _TABLE)
    column.note(tr(_CREDIT))


def _section(column: Column, title: str, paragraphs: tuple[str, ...]) -> None:
    readouts.heading(column, title)
    for text in paragraphs:
        column.write(with_dice(tr(text)))


_RULINGS = (
    N_(
        "A removed die can be used again. Water does not count as an empty hex. When no die has"
        " an empty hex beside it, the [1] may go anywhere."
    ),
    N_(
        "On one card, each [2] can grow one line, and each [3] can get one pair of [4]s. You "
        "choose which [2]s to remove. All the [6]s with too little room are removed at the same"
        " time."
    ),
)
_SEASONS = (
    N_(
        "A season is six cards. Cards 1 to 5 lie in a row, and you choose one of the first two or three. "
        "Card 6 comes last. The first season is played in order."
    ),
    N_(
        "After card 6 comes the harvest: each [6] scores a point and leaves the island. Then "
        "some shallow water becomes land. Whoever has most points after the last season wins."
    ),
)
_PRINTED = (
    N_(
        "The deck begins with only card 1, and grows to six cards. It is shuffled when it runs "
        "out. The game ends when card 2 needs more blocks than are left. Then each [6] on the "
        "map scores a point."
    ),
)
_WIND_DOWN = N_(
    "When no more [6]s will fit, press Finish for me. The computer then plays your turns, and "
    "keeps as many [6]s as it can. Your score still counts."
)
_LAST_BLOCK = N_(
    "That last card changes nothing. If there are just enough blocks, the game goes on. You may"
    " stop early, but then it cannot be a best score."
)
_TABLE = (
    N_(
        "Everybody has 35 dice and plays every card. You take turns to go first. If Rivalry is "
        "on, then after each card, every die that touches three rival dice is removed."
    ),
)
_CREDIT = N_(
    "Invasive Species is from the Gentle Games Habit series (dibson.net, January 2025). This "
    "version is unofficial."
)
