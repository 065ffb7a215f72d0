"""Leaves out of a file what no browser reads. Scripts keep their line numbers."""

import json
import re

_COMMENT = re.compile(r"^ *//.*|^ */\*(?s:.*?)\*/ ?|/\*\* @.*?\*/ ?", re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)
_GAP_IN_STYLES = re.compile(r"(?<=[{};,])\n+|(?<=:) (?=.*;$)| (?=\{$)", re.MULTILINE)
_NOT_SHOWN = ("column.", "terminal.")
_SCHOOL = ("habit.", "progress.", "puzzle.", "school.")


def slim_all(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The school's words go into a catalogue of their own, which the first roll does not need."""
    files = {}
    for name, data in sources.items():
        if name.startswith("locales/"):
            shown = {k: v for k, v in json.loads(data).items() if not k.startswith(_NOT_SHOWN)}
            school = {key: shown.pop(key) for key in list(shown) if key.startswith(_SCHOOL)}
            files[name] = _packed(shown)
            files[name.replace(".json", "-school.json")] = _packed(school)
        else:
            files[name] = _slim(name, data)
    return files


def _packed(words: object) -> bytes:
    return json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode()


def _slim(name: str, data: bytes) -> bytes:
    if not name.endswith((".js", ".css", ".html")):
        return data
    text = data.decode().replace("\r\n", "\n")
    text = _INDENT.sub("", _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text))
    if name.endswith(".css"):
        text = _GAP_IN_STYLES.sub("", text)
    # Within a template of several lines, what looks like a comment or an indent is text.
    return data if any(line.count("`") % 2 for line in text.split("\n")) else text.encode()
