"""The rules of a match, and what each player may see of it. Pure functions."""
