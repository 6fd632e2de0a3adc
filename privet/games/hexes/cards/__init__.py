"""The cards: what they do, and their files."""
