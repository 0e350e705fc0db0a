"""Finds the f-strings that build a catalogue key, and asks mypy which keys each can give.

`python -m tests.generic.built_keys field` checks one system, or another folder such as `web`.
"""

import ast
import re
import sys
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from pkgutil import resolve_name

from mypy import build, nodes, types
from mypy.modulefinder import BuildSource
from mypy.options import Options

from tests.generic.catalogues import CATALOGUES, PACKAGE, all_keys
from tests.generic.written_values import WrittenValues

CACHE = Path(__file__).parents[2] / ".mypy_cache" / "built_keys"
MARK = "a part of a key"
TAKES_A_PREFIX = re.compile(r"Term|_?terms")


@dataclass
class Site:
    place: str  # file:line
    shape: str  # `duel-fate-{}`
    gaps: list  # the `{...}` of the f-string
    values: list  # for each gap, the strings that can fill it, or None if they can't be listed
    is_prefix: bool  # of a Term, which names only the start of its keys

    def keys(self):
        if None in self.values:
            return None
        return {self.shape.format(*parts) for parts in product(*self.values)}


def sites_in(module, file):
    written = WrittenValues(module)
    for node in ast.walk(module):
        if not isinstance(node, ast.JoinedStr):
            continue
        shape = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
        call = written.parents[node]
        callee = ast.unparse(call.func) if isinstance(call, ast.Call) and node in call.args else ""
        is_prefix = bool(TAKES_A_PREFIX.fullmatch(callee))
        if callee in ("Msg", "Term") or looks_like_a_key(shape):
            gaps = [part for part in node.values if isinstance(part, ast.FormattedValue)]
            values = [written.strings(gap.value) for gap in gaps]
            yield Site(f"{file}:{node.lineno}", shape, gaps, values, is_prefix)


def looks_like_a_key(shape):
    first, hyphen, rest = shape.partition("-")
    if not hyphen or not re.fullmatch(r"[\w{}-]+", rest):
        return False
    return first in CATALOGUES or (first == "{}" and bool(re.search("[a-z]", rest)))


def spellings(type_):
    """All that a value of this type can look like in an f-string, or None if there is no end."""
    match type_ := types.get_proper_type(type_):
        case types.UnionType():
            each = [spellings(item) for item in type_.items]
            return None if None in each else set().union(*each)
        case types.NoneType():
            return {"None"}
        case types.LiteralType() if type_.is_enum_literal():
            return member_spellings(type_.fallback.type, type_.value)
        case types.LiteralType():
            return {str(type_.value)}
        case types.Instance() if type_.last_known_value:
            return spellings(type_.last_known_value)
        case types.Instance() if type_.type.is_enum:
            each = [member_spellings(type_.type, name) for name in type_.type.enum_members]
            return set().union(*each)
        case types.Instance() if type_.type.fullname == "builtins.bool":
            return {"True", "False"}
    return None


def member_spellings(enum, name):
    return {format(resolve_name(enum.fullname)[name])}


def marked_types(sources, root):
    """The type of each marked expression, by its number."""
    options = Options()
    options.export_types = True
    options.check_untyped_defs = True
    options.cache_dir = str(CACHE)
    options.mypy_path = [str(root)]
    found = build.build(sources, options).types
    return {
        node.items[1].value: found.get(node.items[2])
        for node in found
        if isinstance(node, nodes.TupleExpr)
        and node.items
        and getattr(node.items[0], "value", None) == MARK
    }


def find_sites(folder, root):
    """The sites in a folder; `root` is where its imports start."""
    sites, sources, numbers = [], [], {}
    for file in sorted(folder.rglob("*.py")):
        module, path = ast.parse(file.read_text("utf-8")), file.relative_to(root)
        found = list(sites_in(module, path.as_posix()))
        # mypy gets `{part}` as `{(MARK, number, part)}`, which is easy to find among its results.
        for gap in (gap for site in found for gap in site.gaps):
            numbers[gap] = len(numbers)
            gap.value = ast.Tuple([ast.Constant(MARK), ast.Constant(numbers[gap]), gap.value])
        if found:
            name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
            sources.append(BuildSource(str(file), name, ast.unparse(module)))
        sites += found
    known = marked_types(sources, root)
    for site in sites:
        typed = [spellings(known.get(numbers[gap])) for gap in site.gaps]
        site.values = [narrowest(*both) for both in zip(typed, site.values, strict=True)]
    return sites


def narrowest(typed, written):
    return typed & written if typed and written else typed or written


def faults(sites, known):
    for site in sites:
        if site.keys() is None:
            yield f"{site.place}: {site.shape}: a part is not a Literal, an enum or a bool"
        for key in sorted(site.keys() or ()):
            if site.is_prefix and not any(other.startswith(f"{key}-") for other in known):
                yield f"{site.place}: no message starts with {key}-"
            elif not site.is_prefix and key not in known:
                yield f"{site.place}: no message {key}"


def main(name=""):
    system = PACKAGE / "systems" / name
    sites = find_sites(system if name and system.is_dir() else PACKAGE / name, PACKAGE.parent)
    found = list(faults(sites, all_keys()))
    keys = {key for site in sites for key in site.keys() or ()}
    print(*found, f"{len(sites)} sites, {len(keys)} keys, {len(found)} faults", sep="\n")
    return bool(found or not sites)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
