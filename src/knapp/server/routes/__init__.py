"""The HTTP interface, one module to a topic."""
