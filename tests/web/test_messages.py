"""The catalogues against each other, and against the code that uses them."""

import json
import re
from pathlib import Path

import pytest

import knapp
from knapp import Colour, Rank

PACKAGE = Path(knapp.__file__).parent
CATALOGUES = {
    path.stem: json.loads(path.read_text("utf-8")) for path in PACKAGE.glob("locales/*.json")
}
ENGLISH = CATALOGUES["en"]
SCRIPTS = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.js"))
PYTHON = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))


def slots(message):
    forms = message if isinstance(message, dict) else {"": message}
    assert all(forms.values())
    return {form: set(re.findall(r"\{(\w+)\}", text)) for form, text in forms.items()}


@pytest.mark.parametrize("language", ["de", "es"])
def test_every_language_has_every_message_with_its_slots(language):
    assert {key: slots(message) for key, message in CATALOGUES[language].items()} == {
        key: slots(message) for key, message in ENGLISH.items()
    }


def test_every_message_that_the_page_asks_for_exists():
    calls = " ".join(re.findall(r"\bt\(([^;{]*?)[,)]", SCRIPTS))
    asked = set(re.findall(r'"(\w+\.[\w.-]+)"', calls))
    assert len(asked) > 50
    asked |= {f"{topic}.{colour}" for colour in Colour for topic in ("colour", "player")}
    asked |= {f"rank.{rank}" for rank in Rank}
    assert asked - set(ENGLISH) == set()


def test_every_refusal_that_a_table_can_give_is_worded():
    codes = re.findall(r'(?:NotYours|NotFound|NotNow|IllegalMove)\(\s*"(\w+)"', PYTHON)
    codes += re.findall(r'new Refusal\("(?!unreadable)(\w+)"', SCRIPTS)
    assert len(codes) > 10
    assert {f"error.{code}" for code in codes} - set(ENGLISH) == set()


def test_no_message_is_unused():
    source = SCRIPTS + PYTHON
    families = tuple(re.findall(r"[`\"](\w+\.\w*)\$?\{", source))
    assert [
        key
        for key in ENGLISH
        if not re.search(f"[\"']{key}[\"']", source) and not key.startswith(families)
    ] == []


def test_the_page_never_parses_text_as_markup():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", SCRIPTS)


def test_the_page_tells_nobody_to_type_a_command():
    """Commands differ between systems and between ways of installing."""
    shown = [m for c in CATALOGUES.values() for k, m in c.items() if not k.startswith("terminal.")]
    assert re.findall(r"python3|run\.py|knapp --", SCRIPTS + str(shown)) == []
