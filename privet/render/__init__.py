"""OpenGL: turns what `privet.ui` describes into pixels."""
