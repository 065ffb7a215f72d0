"""Which sockets watch a table or a match, and when they are told of a change."""
