"""Invasive Species in the window. Nothing here imports pyglet."""
