"""Relays: which there are, and speaking to them."""
