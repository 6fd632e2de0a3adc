"""Fonts, and the measuring and shaping of text."""
