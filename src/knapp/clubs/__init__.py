"""The rules of a club: who may join, what counts, and what members see. Pure functions."""
