"""The screen on which a game or a lesson is played."""
