"""Privet's computer players. They work from a `View`, so they cannot see hidden faces."""
