"""The screens on which players make their own cards, maps and cubes."""
