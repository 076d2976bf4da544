"""The figures that the docs quote: ``python build.py bench [NAME]``."""
