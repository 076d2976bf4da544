"""Documents: reading them, checking them, and their versions."""
