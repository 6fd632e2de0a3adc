"""The screens that both games share. `router` leads from one to another."""
