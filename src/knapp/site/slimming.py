"""Leaves out of a file what no browser reads. Scripts keep their line numbers."""

import json
import re

_COMMENT = re.compile(r"^ *//.*|^ */\*(?s:.*?)\*/ ?|/\*\* @.*?\*/ ?", re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)
_GAP_IN_STYLES = re.compile(r"(?<=[{};,])\n+|(?<=:) (?=.*;$)| (?=\{$)", re.MULTILINE)
_NOT_SHOWN = ("column.", "terminal.")
# `js/app.js` names the screens that load these words.
_LATER = ("club.", "habit.", "match.", "print.", "progress.", "puzzle.", "school.")
_ON_OTHER_SCREENS_TOO = {
    *("club.club", "club.clubs", "club.erased", "club.members", "club.open", "club.standings"),
    *("match.finished", "match.news", "match.place", "print.title"),
}


def slim_all(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Words that only a few screens use go into a second catalogue, to spare the first roll."""
    files = {}
    for name, data in sources.items():
        if name.startswith("locales/"):
            shown = {k: v for k, v in json.loads(data).items() if not k.startswith(_NOT_SHOWN)}
            later = {key: shown.pop(key) for key in list(shown) if comes_later(key)}
            files[name] = _packed(shown)
            files[name.replace(".json", "-later.json")] = _packed(later)
        else:
            files[name] = _slim(name, data)
    return files


def comes_later(key: str) -> bool:
    return key.startswith(_LATER) and key not in _ON_OTHER_SCREENS_TOO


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
