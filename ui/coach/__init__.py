"""Helping the player to improve: hints, the live coach and the review. Loaded on request."""
