"""The per-user folder: saved games, settings, and what is derived from them."""
