"""Measures one bot against three of another: ``king arena``."""

from king.arena.command import add_arguments, run

__all__ = ["add_arguments", "run"]
