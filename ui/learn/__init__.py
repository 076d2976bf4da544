"""Lessons and puzzles, played at the real table."""
