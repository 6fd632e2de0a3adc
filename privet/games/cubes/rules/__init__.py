"""The rules of Privet."""
