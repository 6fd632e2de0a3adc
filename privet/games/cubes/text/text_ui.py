"""Privet, as the terminal meets it."""

from functools import partial

from privet.core.appearance import Help
from privet.core.text_ui import TextUI
from privet.games.cubes.rules.state import View
from privet.games.cubes.text import prompt
from privet.games.cubes.text.diagram import diagram


def _text_ui(level: Help) -> TextUI[View]:
    question, look = partial(prompt.question, level=level), partial(prompt.look, level=level)
    return TextUI(prompt.HELP, diagram, question, prompt.status, look, prompt.aside, _text_ui, prompt.ENDINGS)


TEXT_UI = _text_ui(Help.DANGER)
