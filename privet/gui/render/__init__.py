"""Draws each frame with OpenGL."""
