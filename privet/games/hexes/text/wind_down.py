"""What is said about winding down. "[n]" is a die that shows n."""

from privet.games.hexes.ai.wind_down import due, sure_score
from privet.games.hexes.rules.state import State
from privet.i18n.language import tr


def refusal(view: State) -> str:
    if view.rules.seasons:
        return tr("a game of seasons has nothing to wind down")
    return tr("finish this card first, and wind down on the next") if view.placed or view.thinning else ""


def offer(view: State) -> str:
    return (
        tr("You can hardly score more. Type wind down, and the computer plays your turns.")
        if due(view)
        else ""
    )


def promise(view: State) -> str:
    return promised(sure_score(view), view.scores[view.turn])


def promised(kept: int | None, now: int) -> str:
    if kept is None:
        return tr("If you wind down, the computer keeps as many [6]s as it can.")
    return tr(
        "If you wind down, you keep at least {kept} of your {score} points.", kept=min(kept, now), score=now
    )
