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
        tr("Little is left to gain. Type wind down, and your turns will play themselves.")
        if due(view)
        else ""
    )


def promise(view: State) -> str:
    return promised(sure_score(view), view.scores[view.turn])


def promised(kept: int | None, now: int) -> str:
    if kept is None:
        return tr("Winding down keeps as many [6]s as it can.")
    if kept >= now:
        return tr("Winding down will keep your score of {score}.", score=now)
    return tr("Winding down will keep at least {kept} of your {score}.", kept=kept, score=now)
