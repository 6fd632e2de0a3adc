"""Invasive Species, as the terminal meets it."""

from privet.core.text_ui import Teller
from privet.games.hexes.text import prompt
from privet.games.hexes.text.diagram import diagram

TELLER = Teller(
    prompt.HELP, diagram, prompt.question, prompt.status, prompt.look, prompt.aside, endings=prompt.ENDINGS
)
