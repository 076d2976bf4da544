"""How a tradition's file marks its English for translation."""


def N_(message: str) -> str:
    """Marks a message for the catalogues. ``ui.words`` translates it where it is shown."""
    return message
