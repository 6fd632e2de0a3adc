"""The dialogs that open over a game."""
