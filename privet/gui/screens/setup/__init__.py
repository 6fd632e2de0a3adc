"""Choosing the players and the rules before a game."""
