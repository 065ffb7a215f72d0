import ast
import doctest
import importlib
from pathlib import Path

import knapp.rules

FILES = sorted(Path(knapp.rules.__file__).parent.glob("[a-z]*.py"))


def undocumented(parent):
    for node in parent.body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith("_"):
            yield from [] if ast.get_docstring(node) else [node.name]
            yield from undocumented(node) if isinstance(node, ast.ClassDef) else []


def test_everything_public_has_a_docstring():
    assert [name for f in FILES for name in undocumented(ast.parse(f.read_text("utf-8")))] == []


def test_their_examples_hold():
    results = [doctest.testmod(importlib.import_module(f"knapp.rules.{f.stem}")) for f in FILES]
    assert sum(result.attempted for result in results) > 5
    assert sum(result.failed for result in results) == 0
