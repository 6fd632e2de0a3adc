"""Runs games, puzzles, lessons and simulations, for the window, the terminal and the API alike."""
