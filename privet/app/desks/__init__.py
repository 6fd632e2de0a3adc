"""What each game shows around its board, in play and in review."""
