"""The list of relays: the site's, or the player's own."""

import re

from king.faults import Fault, quoted
from king.formats.documents import parse_value

MOST_RELAYS = 6
_SEPARATORS = str.maketrans(dict.fromkeys(",;\"'[]", " "))
_ADDRESS = re.compile(
    r"(wss://[a-z0-9]([a-z0-9.-]*[a-z0-9])?|ws://(localhost|127\.0\.0\.1))(:\d{1,5})?(/[!\"$-~]*)?",
    re.IGNORECASE | re.ASCII,
)


def typed_relays(text: str) -> list[str]:
    """Addresses with spaces or commas between. One with no scheme is taken to be secure."""
    words = text.translate(_SEPARATORS).split()
    return _checked([word if "://" in word else f"wss://{word}" for word in words])


def listed_relays(text: str) -> list[str]:
    try:
        listed = parse_value(text)
    except ValueError:
        listed = None
    if not (isinstance(listed, list) and all(isinstance(each, str) for each in listed)):
        raise Fault("relays.json is missing, or is not a JSON list of addresses")
    return _checked([address.strip() for address in listed])


def _checked(addresses: list[str]) -> list[str]:
    for address in addresses:
        if not _ADDRESS.fullmatch(address):
            raise Fault(
                "a relay’s address begins with wss://, or ws://localhost, unlike {found}",
                found=quoted(address),
            )
    return list(dict.fromkeys(addresses))[:MOST_RELAYS]
