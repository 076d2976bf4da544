"""Each way of playing is one module of values. Elsewhere, only its own lessons name a game."""

from king.traditions import italian, portuguese, russian, turkish

_GAMES = (italian.ITALIAN, turkish.FULL, turkish.QUICK, portuguese.PORTUGUESE, russian.RUSSIAN)

TRADITIONS = {game.name: game for game in _GAMES}
"""Add new ones last: the first to name an option keeps its stored settings and links."""

DEFAULT_RULES = italian.ITALIAN.name
"""A link that names no game opens this one."""
DAILY_RULES = turkish.QUICK.name
ARENA_RULES = turkish.FULL.name
"""``king arena`` plays this game unless it is given ``--rules``."""


def usual_rules(language: str) -> str:
    """Return the game that speakers of a language are most likely to want."""
    return next((t.name for t in TRADITIONS.values() if t.language == language), DEFAULT_RULES)


def lengths_of(rules: str) -> list[str]:
    """Return the games of this one's family, which differ only in length, the longest first."""
    return [name for name, each in TRADITIONS.items() if each.family == TRADITIONS[rules].family]


def full_length(rules: str) -> str:
    """Return the game that stands for this one's family wherever games are listed."""
    return lengths_of(rules)[0]


def usual_first(usual: str) -> list[str]:
    """Return every game: this one, then the rest of its family, then the others."""
    family = TRADITIONS[usual].family
    return sorted(TRADITIONS, key=lambda name: (name != usual, TRADITIONS[name].family != family))
