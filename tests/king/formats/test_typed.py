import pytest
from hypothesis import given
from hypothesis import strategies as st

from king.faults import Fault
from king.formats.typed import NAME

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "👩\u200d👩\u200d👧",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "\u2764\ufe0f\u200d🔥",
        "1\ufe0f\u20e3",
        SCOTLAND,
        "Zoe\u0308",
        "?",
    ],
)
def test_a_name_keeps_its_joiners(name):
    assert NAME.checked(name) == NAME.parsed(f" {name} ") == name
    assert not NAME.is_invisible(name)


@pytest.mark.parametrize(
    "text",
    [
        *"\u200d\u200c\u200b\u3164\uffa0\u2800\u0301\ufe0f\u034f\u00ad\u202e\x00",
        "\u115f\u1160",
        "\u200d \u3164",
        SCOTLAND[1:],
        "\u200d" * NAME.limit + "cut off",
    ],
)
def test_an_invisible_name_is_refused(text):
    assert (NAME.parsed(text), NAME.is_invisible(text)) == ("", True)


@pytest.mark.parametrize("text", ["", "  "])
def test_a_field_left_blank_is_no_mistake(text):
    assert (NAME.parsed(text), NAME.is_invisible(text)) == ("", False)


@pytest.mark.parametrize("control", "\u202a\u202d\u202e\u2066\u2069\u200f\x00\x1b\x7f")
def test_controls_stay_out(control):
    assert NAME.parsed(f"A{control}da") == "Ada"
    with pytest.raises(Fault, match="name is a line"):
        NAME.checked(f"A{control}da")


@given(st.text(st.characters() | st.sampled_from("\u3164\u2800\u0301\u200d "), max_size=30))
def test_what_is_parsed_now_and_what_the_first_release_stored_pass_the_check(text):
    printable = "".join(each for each in text if each.isprintable() or each.isspace())
    released = " ".join(printable.split())[:20].strip()
    assert NAME.checked(released) == released
    assert NAME.checked(NAME.parsed(text)) == NAME.parsed(NAME.parsed(text))
