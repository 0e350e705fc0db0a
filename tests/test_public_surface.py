"""What the user docs show is listed in public.txt, and nothing listed there goes missing.

`VOEVODA_UPDATE=1` adds what is new. A line is taken out by hand, with its step in CHANGELOG.md.
"""

import ast
import inspect
import os
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.trust.installing import EXAMPLE, RELEASED_EXAMPLE
from voevoda import api
from voevoda.cli.arguments import COMMANDS
from voevoda.web.app import build_api

LISTING = Path(__file__).with_name("public.txt")
ROOT = Path(__file__).parents[1]
EXAMPLE_FILES = [*EXAMPLE.rglob("*.py"), *RELEASED_EXAMPLE.rglob("*.py")]
DOCS = "".join(p.read_text("utf-8") for p in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")))
FOR_PROGRAMS = "".join(
    page.read_text("utf-8")
    for page in (ROOT / "docs/api.md", ROOT / "docs/add-a-system.md", *EXAMPLE_FILES)
)


def need(is_required):
    return "required" if is_required else "optional"


def python_lines(name, thing):
    yield f"python {name}"
    if inspect.ismodule(thing):
        for key, member in inspect.getmembers(thing, inspect.isfunction):
            if member.__module__ == name and not key.startswith("_"):
                yield from python_lines(f"{name}.{key}", member)
    elif inspect.isclass(thing):
        members = {key: getattr(thing, key) for key in dir(thing) if not key.startswith("_")}
        for key in getattr(thing, "__dataclass_fields__", ()):
            yield f"python {name}.{key}"
        for key, member in members.items():
            if callable(member) and str(getattr(member, "__module__", "")).startswith("voevoda"):
                yield from python_lines(f"{name}.{key}", member)
        yield from (
            f"must define {name}.{key}" for key in getattr(thing, "__abstractmethods__", ())
        )
    elif inspect.isroutine(thing):
        parameters = (p for p in inspect.signature(thing).parameters.values() if p.name != "self")
        for at, parameter in enumerate(parameters, 1):
            is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else at
            is_required = parameter.default is parameter.empty and not is_variadic
            yield f"python {name}({parameter.name}) {place} {need(is_required)}"


def names_for_systems():
    """What the example system imports from us, now and as it was released."""
    for file in EXAMPLE_FILES:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("voevoda."):
                for name in (f"{node.module}.{imported.name}" for imported in node.names):
                    yield name, resolve_name(name)


def command_lines():
    for command, (_, arguments) in COMMANDS.items():
        yield f"command {command}"
        positional = (argument for argument in arguments if not argument.flags)
        for at, argument in enumerate(positional, 1):
            yield f"command {command} {at} {need(argument.count in (None, '+'))}"
        for argument in arguments:
            for flag in argument.flags:
                yield f"command {command} {flag} {need(argument.required)}"
            if argument.choices:
                yield f"command {command} {argument.flags[-1]} {' '.join(argument.choices)}"


def route_lines():
    description = build_api().openapi()
    for path, methods in description["paths"].items():
        for method, route in methods.items():
            name = f"route {method.upper()} {path}"
            yield name
            for asked in (p for p in route.get("parameters", ()) if p["in"] == "query"):
                yield f"{name} ?{asked['name']} {need(asked['required'])}"
            for key, is_required in keys_of(route.get("requestBody"), description):
                yield f"{name} takes {key} {need(is_required)}"
            answer = next(a for code, a in route["responses"].items() if code.startswith("2"))
            yield from (f"{name} gives {key}" for key, _ in keys_of(answer, description))


def keys_of(body, description):
    schema = (body or {}).get("content", {}).get("application/json", {}).get("schema", {})
    name = schema.get("items", schema).get("$ref", "").rpartition("/")[2]
    model = description["components"]["schemas"].get(name, {})
    return [(key, key in model.get("required", ())) for key in model.get("properties", ())]


def is_shown(line):
    kind, name, *rest = line.split()
    if kind == "route":
        return f"`{name} {rest[0].removeprefix('/api/games/{game}')}`" in DOCS
    if kind == "command":
        words = [name, *rest[: name == "campaign"], *(word for word in rest if word[0] == "-")]
        return all(re.search(rf"[ `]{word}\b", DOCS) for word in words)
    path, _, parameter = (rest[0] if kind == "must" else name).rstrip(")").partition("(")
    words = [*re.findall(r"\w+", path)[-2:], parameter]
    words = words[1:] if words[0].islower() else words  # a module, and not a class
    return all(re.search(rf"\b{word}\b", FOR_PROGRAMS) for word in words)


@pytest.fixture(scope="module")
def surface():
    named = [(f"voevoda.api.{name}", getattr(api, name)) for name in api.__all__]
    python = (line for pair in (*named, *names_for_systems()) for line in python_lines(*pair))
    lines = {*python, *command_lines(), *route_lines()}
    if os.environ.get("VOEVODA_UPDATE"):
        listed = sorted({*filter(is_shown, lines), *promised()})
        LISTING.write_text("".join(f"{line}\n" for line in listed), "utf-8")
    return lines


def promised():
    return set(LISTING.read_text("utf-8").splitlines())


def test_all_that_was_promised_is_still_there(surface):
    assert sorted(promised() - surface) == []


def test_all_that_the_docs_show_is_listed_and_nothing_else(surface):
    assert sorted(set(filter(is_shown, surface)) ^ promised()) == []
