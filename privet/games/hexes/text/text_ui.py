"""Invasive Species, as the terminal meets it."""

from privet.core.text_ui import TextUI
from privet.games.hexes.text import prompt
from privet.games.hexes.text.diagram import diagram

TEXT_UI = TextUI(
    prompt.HELP, diagram, prompt.question, prompt.status, prompt.look, prompt.aside, endings=prompt.ENDINGS
)
