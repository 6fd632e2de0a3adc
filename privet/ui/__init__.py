"""Interaction without OpenGL: camera, picking, controllers, animation and layout."""
