"""The settings that a player can change."""

from dataclasses import dataclass, field
from typing import Any

from privet.core.record import HELP, Help, Player


@dataclass(frozen=True)
class Settings:
    size: int = 100  # of text and controls, in percent
    high_contrast: bool = False
    speed: float = 1.0  # of animation; 0 for none
    volume: int = 60
    follow_turn: bool = True
    mark_fits: bool = True
    one_click: bool = False
    full_screen: bool = False
    lesson_offered: bool = False
    setups: dict[str, Any] = field(default_factory=dict)  # the last choices on each game's set-up screen
    language: str = ""  # a code such as "de"; empty follows the system

    def help_for(self, player: Player) -> Help:
        """Return the player's own level of help, or else the one that `mark_fits` implies."""
        return HELP.get(player.help or "", Help.DANGER if self.mark_fits else Help.LIST)
