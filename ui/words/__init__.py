"""Turns the engine's values into sentences, once, for both eye and ear."""
