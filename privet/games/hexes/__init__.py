"""Invasive Species: the hex map, its cards and its computer players."""
