"""Privet in the window. Nothing here imports pyglet."""
