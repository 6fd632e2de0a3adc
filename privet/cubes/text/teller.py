"""Privet, as the terminal meets it."""

from privet.core.teller import Teller
from privet.cubes.text import prompt
from privet.cubes.text.diagram import diagram

TELLER = Teller(prompt.HELP, diagram, prompt.question, prompt.status, prompt.look, prompt.aside)
