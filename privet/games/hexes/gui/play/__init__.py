"""The play screen of Invasive Species: its input, and what lies around the island."""
