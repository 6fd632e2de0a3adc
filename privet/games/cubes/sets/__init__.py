"""Lists of an owner's physical cubes."""
