"""What a player has chosen."""

from dataclasses import dataclass, field
from typing import Any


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
