"""The pyglet window, with its keyboard and sound, on X11, Windows and macOS."""
