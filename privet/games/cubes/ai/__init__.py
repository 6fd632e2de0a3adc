"""Privet's computer players. Everything here works from a `View`, so nothing here can peek."""
