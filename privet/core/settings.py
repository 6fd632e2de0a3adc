"""What a player has chosen."""

from dataclasses import dataclass, field
from typing import Any

from privet.core.appearance import HELP, Help
from privet.core.record import Player


@dataclass(frozen=True)
class Settings:
    size: int = 100  # of text and panels, in percent
    high_contrast: bool = False
    speed: float = 1.0  # of animation; 0 for none
    volume: int = 60
    follow_turn: bool = True
    mark_fits: bool = True
    one_click: bool = False
    full_screen: bool = False
    lesson_offered: bool = False
    setups: dict[str, Any] = field(default_factory=dict)  # by game: what its set-up screen remembers
    language: str = ""  # a catalogue's code; none follows the system

    def help_for(self, player: Player) -> Help:
        """`mark_fits` speaks for whoever has not chosen."""
        return HELP.get(player.help or "", Help.DANGER if self.mark_fits else Help.LIST)
