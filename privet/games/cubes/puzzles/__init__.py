"""The puzzles of Privet: win in so many turns."""
