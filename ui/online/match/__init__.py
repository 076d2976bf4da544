"""This package has the public side of an online match: its log, and what follows from the log."""
