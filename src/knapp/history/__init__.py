"""A player's history: its file, and the items that devices sync. Pure functions."""
