"""The dialogs that open over other screens."""
