"""What Safari 16, Chrome 105 or Firefox 121 lack, and the browsers in these tests have."""

import re
from pathlib import Path

import pytest

import knapp

WEB = Path(knapp.__file__).parent / "web"
STYLES = "".join(path.read_text("utf-8") for path in WEB.rglob("*.css"))


def test_dynamic_viewport_units_are_used_only_where_supported():
    unguarded = re.sub(r"@supports \(height: 100dvh\) \{.*?\n\}", "", STYLES, flags=re.DOTALL)
    assert re.findall(r".*\d[dsl]v[hw].*", unguarded) == []


@pytest.mark.parametrize("name", ["backdrop-filter", "hyphens", "text-size-adjust", "user-select"])
def test_safari_gets_its_prefix(name):
    assert re.findall(rf"^(?! *-webkit-{name}:).*\n *{name}:", STYLES, re.MULTILINE) == []
