"""A table's code: twelve digits, so that it reads the same in every language."""

import re
from urllib.parse import unquote

from king.faults import Fault

DIGITS = 12
_GROUP = 4
_IN_A_LINK = re.compile(r"room=(\d(?:[\W_]*\d){11}(?!\d)|\d*)", re.IGNORECASE)
_TIME_OR_DATE = re.compile(
    r"""(?<!\d) (?<!\d[:./-])
    (?: \d\d?:\d\d(?::\d\d)? | \d\d?[./-]\d\d?[./-]\d\d(?:\d\d)? | \d{4}[./-]\d\d?[./-]\d\d? )
    (?![:./-]?\d)""",
    re.VERBOSE,
)
_SHAPES = (
    # Three groups of four, evenly spaced. The lookahead also finds those that overlap.
    re.compile(r"(?<![\d+])(?=(\d{4}([\W_]*)\d{4}\2\d{4})(?!\d))"),
    # A number in any groups, and then digits with anything but letters between them.
    re.compile(r"(\+?\d(?:[ .-]?\d)*)"),
    re.compile(r"(\+?\d(?:[\W_]*\d)*)"),
)
"""These are the ways to write a code, the likeliest first. A plus begins a telephone number."""


def code_from(secret: str) -> str:
    return f"{int(secret, 16) % 10**DIGITS:0{DIGITS}}"


def is_code(text: str) -> bool:
    return len(text) == DIGITS and text.isascii() and text.isdecimal()


def grouped(code: str) -> str:
    return " ".join(code[start : start + _GROUP] for start in range(0, DIGITS, _GROUP))


def link(address: str, code: str) -> str:
    """Return the table's link, or nothing if the page has no address that a friend can open."""
    return f"{address}#room={code}" if address.startswith("http") else ""


def parse_code(typed: str) -> str:
    """Return the code in whatever was typed or pasted: digits, a link, or a whole message."""
    # A word takes their place, so that the numbers on either side stay apart.
    text = _TIME_OR_DATE.sub(" when ", unquote(typed[:2000]))
    linked = _IN_A_LINK.findall(text)
    match _codes_among(linked) if linked else _codes_in(text):
        case [code]:
            return code
        case [first, second, *_]:
            raise Fault(
                "it could be {first} or {second}, so keep only one",
                first=grouped(first),
                second=grouped(second),
            )
    count = len(_digits(linked[0] if linked else text))
    if not linked and any(map(str.isalpha, typed)):
        raise Fault("a code has 12 digits and no letters")
    if count == DIGITS:
        raise Fault("it looks like a telephone number, or like several numbers")
    raise Fault("a code has 12 digits, and this has {count}", count=count)


def _codes_in(text: str) -> list[str]:
    for shape in _SHAPES:
        if codes := _codes_among([found[1] for found in shape.finditer(text)]):
            return codes
    return []


def _codes_among(numbers: list[str]) -> list[str]:
    """Return each different number that has the length of a code."""
    digits = (_digits(number) for number in numbers if not number.startswith("+"))
    return list(dict.fromkeys(filter(is_code, digits)))


def _digits(text: str) -> str:
    """Return the digits of any script as ASCII digits."""
    return "".join(str(int(each)) for each in text if each.isdecimal())
