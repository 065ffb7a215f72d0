"""One table: who may do what and when, and what each player may see. Pure functions."""
