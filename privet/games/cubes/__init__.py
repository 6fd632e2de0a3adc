"""Privet: the stack of cubes, its rules and its computer players."""
