"""Maps with a shape of their own, and their files."""
