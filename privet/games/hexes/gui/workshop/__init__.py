"""The card editor and the map painter. They load when the workshop opens."""
