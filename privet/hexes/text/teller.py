"""Invasive Species, as the terminal meets it."""

from privet.core.teller import Teller
from privet.hexes.text import prompt
from privet.hexes.text.diagram import diagram

TELLER = Teller(
    prompt.HELP, diagram, prompt.question, prompt.status, prompt.look, prompt.aside, endings=prompt.ENDINGS
)
