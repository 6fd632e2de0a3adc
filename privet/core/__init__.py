"""What a game is: its rules, matches, records, options and seeded random numbers."""
