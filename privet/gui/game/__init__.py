"""The classes that each game's `gui` package implements, and the widgets that they share."""
