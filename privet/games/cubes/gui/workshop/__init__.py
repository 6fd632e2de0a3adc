"""The editor for a list of cubes. It loads when the workshop opens."""
