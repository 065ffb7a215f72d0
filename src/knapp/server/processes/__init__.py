"""Running the application on its port, in one process or several."""
