"""The window: its toolkit, its renderer and its screens."""
