"""Sheets, reviews and whole games in a terminal."""
