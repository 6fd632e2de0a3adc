"""Layout, widgets, input and themes. Nothing here knows a game or imports OpenGL."""
