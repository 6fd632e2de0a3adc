"""The settings, the choice of language and the list of keys."""
