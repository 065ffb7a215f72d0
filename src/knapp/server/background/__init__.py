"""Work that goes on apart from any one request."""
