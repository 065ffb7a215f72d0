"""The page as it is handed out, by the server or by any static host."""
