import json
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from king import BadRecord, Match, View
from king.formats import documents
from king.formats.documents import MAX_DEPTH, Format, NewerRecord, fields_of, parse_value
from king.formats.shapes import from_fields, require, to_fields
from ui.online.protocol.records import from_document, to_document

SAMPLES = Path(__file__).parents[2] / "samples"
AWKWARD_TEXT = st.text('"\\[]{}é', max_size=8)


@given(st.lists(AWKWARD_TEXT, min_size=MAX_DEPTH - 2, max_size=MAX_DEPTH + 2), st.integers(1, 9))
def test_depth_counts_only_the_brackets_outside_strings(texts, chunk):
    value = 0
    for level, text in enumerate(texts):
        value = {text: value} if level % 2 else [text, value]
    written = json.dumps(value, ensure_ascii=False)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "_CHUNK", chunk)
        if len(texts) <= MAX_DEPTH:
            assert parse_value(written) == value
        else:
            with pytest.raises(BadRecord, match="nested"):
                parse_value(written)


def test_nesting_is_found_at_the_end_of_a_long_file():
    text = "[" + '"[\\\\",[],' * 100_000 + "[" * 100_000
    with pytest.raises(BadRecord, match="nested"):
        parse_value(text, limit=len(text))


@pytest.mark.parametrize("kind", [Match, View])
@pytest.mark.parametrize("data", [None, 7, {"format": "king-match"}, [], SAMPLES / "match-1.json"])
def test_from_json_says_what_type_it_expects(kind, data):
    with pytest.raises(BadRecord, match=f"as text or bytes, not as {type(data).__name__}"):
        kind.from_json(data)


@pytest.mark.parametrize(("kind", "sample"), [(Match, "match-1.json"), (View, "view-2.json")])
def test_from_json_takes_a_bytearray(kind, sample):
    data = (SAMPLES / sample).read_bytes()
    assert kind.from_json(bytearray(data)) == kind.from_json(data)


@dataclass
class Player:
    name: str

    def __post_init__(self):
        require(name=self.name)


@dataclass
class Club:
    players: list[Player]
    captain: Player | None
    wins: dict[str, int]


CLUB = Format("club", 1, fields_of(Club))
A_CLUB = Club([Player("Ada")], Player("Can"), {"Ada": 2})


@pytest.mark.parametrize("club", [A_CLUB, Club([], None, {})])
def test_a_dataclass_is_read_as_it_was_written(club):
    text = documents.dump(CLUB.document(**to_fields(club)))
    assert from_fields(Club, CLUB.check(documents.parse(text))) == club


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": None}, "'players' must be of the type array, not None"),
        ({"players": ["Ada"]}, r"'players\[0\]' must be of the type object, not 'Ada'"),
        ({"players": [{}]}, "'name' is missing"),
        ({"captain": 3}, "'captain' must be of the type object/null"),
        ({"captain": {"name": ""}}, "'name' has an impossible value"),
        ({"captain": {"name": "Can", "age": 9}}, "'age' is unknown"),
        ({"wins": {"Ada": True}}, r"'wins\[Ada\]' must be of the type integer"),
        ({"wins": {"Ada": -1}}, r"'wins\[Ada\]' has an impossible value"),
        ({"wins": {"Ada": 2**48}}, "impossible"),
        ({"format": "team"}, "'team', not 'club'"),
    ],
)
def test_a_bad_dataclass_names_the_field_and_the_cause(change, cause):
    with pytest.raises(BadRecord, match=cause):
        from_fields(Club, CLUB.check(CLUB.document(**to_fields(A_CLUB)) | change))


def test_every_field_of_an_online_record_is_checked():
    document = documents.parse((SAMPLES / "seat-5.json").read_text())
    assert to_document(from_document(document)) == document
    for name in document.keys() - {"format", "version"}:
        with pytest.raises(BadRecord, match=f"'{name}' must be of the type"):
            from_document(document | {name: 0.5})
        with pytest.raises(BadRecord, match=f"'{name}' is missing"):
            from_document({key: document[key] for key in document.keys() - {name}})
    with pytest.raises(NewerRecord):
        from_document(document | {"version": 9, "new": 0})
