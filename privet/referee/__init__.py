"""A game in progress: turns, computers, hints, undo and saving, for every front end."""
