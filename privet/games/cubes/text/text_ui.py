"""Privet, as the terminal meets it."""

from functools import partial

from privet.core.appearance import Help
from privet.core.text_ui import Teller
from privet.games.cubes.rules.state import View
from privet.games.cubes.text import prompt
from privet.games.cubes.text.diagram import diagram


def _teller(level: Help) -> Teller[View]:
    question, look = partial(prompt.question, level=level), partial(prompt.look, level=level)
    return Teller(prompt.HELP, diagram, question, prompt.status, look, prompt.aside, _teller, prompt.ENDINGS)


TELLER = _teller(Help.DANGER)
