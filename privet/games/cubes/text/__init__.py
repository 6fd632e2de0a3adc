"""Privet in sentences: the log, hints and the terminal."""
