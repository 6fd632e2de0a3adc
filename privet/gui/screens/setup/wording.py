"""What the shared screens call the levels of help and of the computers."""

from privet.core.record import LEVELS, OWN_BOT, Help
from privet.i18n.language import N_, tr

HELP_CHOICES = {
    Help.SEARCH: N_("No help"),
    Help.LIST: N_("List my choices"),
    Help.FITS: N_("Mark what fits"),
    Help.DANGER: N_("Mark and warn"),
}
_COMPUTERS = (
    N_("Easy computer"),
    N_("Normal computer"),
    N_("Hard computer"),
    N_("Expert computer"),
)


def kind(level: str | None) -> str:
    if level == OWN_BOT:
        return tr("Own bot")
    return tr(_COMPUTERS[LEVELS.index(level)]) if level else tr("Person")
