"""A public server's load, on both databases. All traffic stays on loopback."""
