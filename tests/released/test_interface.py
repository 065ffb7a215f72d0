"""Programs written against a release keep working. `interface.txt` may only gain lines."""

import dataclasses
import enum
import inspect
import re
from pathlib import Path

import typer

import knapp
from knapp import arena, bots, coach, envs
from knapp.cli.main import app

PINNED = Path(__file__).with_name("interface.txt")
MADE_BY_THE_LIBRARY = (knapp.Game, knapp.Round, knapp.Score)


def signature(function):
    """Without annotations, whose spelling depends on the version of Python."""
    parameters = inspect.signature(function).parameters.values()
    plain = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    return re.sub(r"Layout\(.*?\)\)", "HOUSE_LAYOUT", str(inspect.Signature(plain)))


def members(kind):
    if issubclass(kind, enum.Enum):
        yield from (f".{member.name} = {member.value}" for member in kind)
    elif kind not in MADE_BY_THE_LIBRARY and not issubclass(kind, Exception):
        yield signature(kind)
    fields = [f.name for f in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    for name in {*fields, *vars(kind)} - set(getattr(kind, "__members__", ())):
        if not name.startswith("_"):
            member = getattr(kind, name, None)
            yield f".{name}{signature(member) if callable(member) else ''}"


def python_names():
    for module in (knapp, arena, bots, coach, envs):
        for name in module.__all__:
            value = getattr(module, name)
            yield f"{module.__name__}.{name}{signature(value) if inspect.isfunction(value) else ''}"
            if inspect.isclass(value) and value.__module__.startswith("knapp"):
                yield from (f"{module.__name__}.{name}{member}" for member in members(value))


def options():
    for name, command in typer.main.get_command(app).commands.items():
        yield from (f"knapp {name} {flag}" for option in command.params for flag in option.opts)


def routes(openapi):
    yield from (
        f"{method.upper()} {path}" for path, item in openapi["paths"].items() for method in item
    )
    for name, schema in openapi["components"]["schemas"].items():
        yield from (f"JSON {name}.{field}" for field in schema.get("properties", ()))


def test_the_public_interface_is_the_pinned_one(server):
    present = {*python_names(), *options(), *routes(server.app.openapi())}
    pinned = set(PINNED.read_text("utf-8").splitlines())
    assert sorted(pinned - present) == [], "this would break programs"
    assert sorted(present - pinned) == [], "if this is meant to be public, pin it"
