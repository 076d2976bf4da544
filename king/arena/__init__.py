"""Duplicate matches, which measure one bot against three of another."""
