"""The `knapp` program: its commands, and what they share."""
