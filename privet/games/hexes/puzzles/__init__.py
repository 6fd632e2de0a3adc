"""The puzzles of Invasive Species: reach par with a few named cards."""
