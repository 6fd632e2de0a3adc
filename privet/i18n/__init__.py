"""Translations, and the formatting of lists, numbers and dates."""
