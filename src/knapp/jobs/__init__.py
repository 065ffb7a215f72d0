"""The engine's jobs, and the child process in which the server has them done."""
