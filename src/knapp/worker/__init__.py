"""The process in which the server runs the engine."""
