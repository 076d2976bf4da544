import re
from collections import Counter

from tasks.styles import STYLES


def test_no_two_features_give_their_own_look_to_one_class():
    """Their sheets are joined, so each would get the other's rules too."""
    sheets = (path.read_text(encoding="utf-8") for path in STYLES.glob("features/*.css"))
    classes = (set(re.findall(r"^(\.[\w-]+)\s*[{,]", sheet, re.MULTILINE)) for sheet in sheets)
    counts = Counter(name for names in classes for name in names)
    assert counts
    assert [name for name, count in counts.items() if count > 1] == []
