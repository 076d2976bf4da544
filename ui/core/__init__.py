"""Markup, gettext, and the ports to the world outside Python."""
