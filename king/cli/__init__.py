"""The ``king`` command."""
