"""Plans a whole solo game under the printed rules."""
