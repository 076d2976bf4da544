"""The card backs and felts, each with the career stars that win it."""

BACKS = {
    "classic": 0,
    "compass": 0,
    "harlequin": 0,
    "majolica": 2,
    "kilim": 9,
    "stars": 20,
    "crown": 36,
}
FELTS = {"green": 0, "blue": 0, "wine": 0, "lagoon": 5, "walnut": 14, "plum": 25, "midnight": 30}
