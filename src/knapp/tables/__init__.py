"""Who may do what and when, and what each device may see. Pure functions."""
