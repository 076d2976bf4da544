"""Asking the bots, which think in a worker."""
