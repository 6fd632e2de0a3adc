"""What the two games share: matches, records, options and seeded chance."""
