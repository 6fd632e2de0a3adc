"""What each person has played and won."""
