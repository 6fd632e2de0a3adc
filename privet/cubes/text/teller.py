"""Privet, as the terminal meets it."""

from functools import partial

from privet.core.looks import Help
from privet.core.teller import Teller
from privet.cubes.state import View
from privet.cubes.text import prompt
from privet.cubes.text.diagram import diagram


def _teller(level: Help) -> Teller[View]:
    question, look = partial(prompt.question, level=level), partial(prompt.look, level=level)
    return Teller(prompt.HELP, diagram, question, prompt.status, look, prompt.aside, _teller, prompt.ENDINGS)


TELLER = _teller(Help.DANGER)
