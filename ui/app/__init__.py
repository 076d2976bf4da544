"""Which screen is open, the notices, and the table of actions."""
