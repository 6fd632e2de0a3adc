"""A match of either game, as text."""

from privet.core.game import State
from privet.core.match import Match
from privet.core.teller import teller_of
from privet.core.words import counted, listed, sentence
from privet.storage.attempts import daily_note


def heading(match: Match[State]) -> list[str]:
    players = (
        f"{name} ({player.bot} computer)" if player.bot else name
        for name, player in zip(match.names, match.setup.players, strict=True)
    )
    played = f", after {counted(match.cursor, 'move')}" if match.cursor else ""
    helped = " The game is marked as assisted." if match.setup.assisted else ""
    rules = [f"{title}: {meaning}" for title, meaning in match.game.rules_in_force(match.state)]
    rules += [sentence(note)] if (note := daily_note(match.setup)) else []
    return [f"{match.game.title} for {listed(players)}{played}.{helped}", *rules]


def verdict(match: Match[State]) -> str:
    return "Game over. {}. {}".format(*match.game.verdict(match.state, match.names))


def picture(match: Match[State]) -> str:
    teller, view = teller_of(match.game), match.state.view()
    last = [verdict(match)] if match.state.over else teller.question(view, match.names)
    return "\n".join([*heading(match), "", *teller.diagram(view, match.names), "", *last])
