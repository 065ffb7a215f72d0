"""HTTP routes and live updates."""
