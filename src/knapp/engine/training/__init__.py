"""Makes the weights that the engine loads."""
