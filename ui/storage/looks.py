"""The card backs and felts, each with the career stars that win it."""

BACKS = {"classic": 0}
FELTS = {"green": 0}
