"""Endings with one right answer, and the exact search that proves it."""
