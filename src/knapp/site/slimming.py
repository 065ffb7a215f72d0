"""Leaves out of a file what no browser reads. Scripts keep their line numbers."""

import json
import re

_COMMENT = re.compile(r"^ *//.*|^ */\*(?s:.*?)\*/ ?|/\*\* @.*?\*/ ?", re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)
_GAP_IN_STYLES = re.compile(r"(?<=[{};,])\n+|(?<=:) (?=.*;$)| (?=\{$)", re.MULTILINE)
_NOT_SHOWN = ("column.", "terminal.")


def slim(name: str, data: bytes) -> bytes:
    if name.startswith("locales/"):
        shown = {k: v for k, v in json.loads(data).items() if not k.startswith(_NOT_SHOWN)}
        return json.dumps(shown, ensure_ascii=False, separators=(",", ":")).encode()
    if not name.endswith((".js", ".css", ".html")):
        return data
    text = data.decode().replace("\r\n", "\n")
    text = _INDENT.sub("", _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text))
    if name.endswith(".css"):
        text = _GAP_IN_STYLES.sub("", text)
    # Within a template of several lines, what looks like a comment or an indent is text.
    return data if any(line.count("`") % 2 for line in text.split("\n")) else text.encode()
