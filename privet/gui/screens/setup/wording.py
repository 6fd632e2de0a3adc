"""What the shared screens call the levels of help and of the computers."""

from privet.core.record import LEVELS, OWN_BOT, Help
from privet.i18n.language import N_, tr

HELP_CHOICES = {
    Help.SEARCH: N_("Search for myself"),
    Help.LIST: N_("List my choices"),
    Help.FITS: N_("Also mark fits"),
    Help.DANGER: N_("Also warn me of danger"),
}
HELP_HAD = {
    Help.SEARCH: N_("Searches unaided"),
    Help.LIST: N_("Choices listed"),
    Help.FITS: N_("Fits marked"),
    Help.DANGER: N_("All the help"),
}
_COMPUTERS = (
    N_("Easy computer"),
    N_("Normal computer"),
    N_("Hard computer"),
    N_("Expert computer"),
)
# True in every game.
_STYLES = (
    N_("Often trusts to luck"),
    N_("Goes by rule of thumb"),
    N_("Weighs every move"),
    N_("Takes the long view"),
)


def kind(level: str | None) -> str:
    if level == OWN_BOT:
        return tr("Own bot")
    return tr(_COMPUTERS[LEVELS.index(level)]) if level else tr("Person")


def style(level: str) -> str:
    return tr(_STYLES[LEVELS.index(level)]) if level in LEVELS else ""
