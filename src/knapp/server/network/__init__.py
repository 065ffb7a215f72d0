"""The port, this computer's addresses, and who can reach them."""
