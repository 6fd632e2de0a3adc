"""What the shared screens call the levels of help and of the computers."""

from privet.core.appearance import Help
from privet.core.record import LEVELS
from privet.i18n.language import later, tr

HELP_CHOICES = {
    Help.SEARCH: later("Search for myself"),
    Help.LIST: later("List my choices"),
    Help.FITS: later("Also mark fits"),
    Help.DANGER: later("Also warn me of danger"),
}
HELP_HAD = {
    Help.SEARCH: later("Searches unaided"),
    Help.LIST: later("Choices listed"),
    Help.FITS: later("Fits marked"),
    Help.DANGER: later("All the help"),
}
_COMPUTERS = (
    later("Easy computer"),
    later("Normal computer"),
    later("Hard computer"),
    later("Expert computer"),
)
# True in every game.
_STYLES = (
    later("Often trusts to luck"),
    later("Goes by rule of thumb"),
    later("Weighs every move"),
    later("Takes the long view"),
)


def kind(level: str | None) -> str:
    return tr(_COMPUTERS[LEVELS.index(level)]) if level else tr("Person")


def style(level: str) -> str:
    return tr(_STYLES[LEVELS.index(level)])
