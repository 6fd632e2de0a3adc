"""Describes a match in text, for `show` and the terminal."""

from privet.core.game import State
from privet.core.match import Match
from privet.core.record import OWN_BOT
from privet.games import text_ui_of
from privet.i18n.formatting import listed, sentence
from privet.i18n.language import tr, trn
from privet.storage.daily import daily_note


def _introduce(name: str, bot: str | None) -> str:
    if bot == OWN_BOT:
        return f"{name} ({tr(bot)})"
    return tr("{name} ({level} computer)", name=name, level=tr(bot)) if bot else name


def heading(match: Match[State]) -> list[str]:
    players = listed(
        _introduce(name, player.bot) for name, player in zip(match.names, match.setup.players, strict=True)
    )
    table = {"game": tr(match.game.title), "players": players}
    played = trn(
        "{game} for {players}, after {n} move.",
        "{game} for {players}, after {n} moves.",
        match.cursor,
        **table,
    )
    told = [played if match.cursor else tr("{game} for {players}.", **table)]
    told += [tr("This game is played with hints.")] if match.setup.assisted else []
    rules = [
        tr("{rule}: {value}", rule=title, value=meaning)
        for title, meaning in match.game.rules_in_force(match.state)
    ]
    rules += [sentence(note)] if (note := daily_note(match.setup)) else []
    return [" ".join(told), *rules]


def verdict(match: Match[State]) -> str:
    winner, reason = match.game.verdict(match.state, match.names)
    return tr("Game over. {winner}. {reason}", winner=winner, reason=reason)


def position(match: Match[State]) -> str:
    text_ui, view = text_ui_of(match.game), match.state.view()
    last = [verdict(match)] if match.state.over else text_ui.question(view, match.names)
    return "\n".join([*heading(match), "", *text_ui.diagram(view, match.names), "", *last])
