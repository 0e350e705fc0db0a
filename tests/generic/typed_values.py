"""Asks mypy what the `{...}` of an f-string can be."""

import ast
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

from mypy import build, nodes, types
from mypy.modulefinder import BuildSource
from mypy.options import Options

CACHE = Path(__file__).parents[2] / ".mypy_cache" / "built_keys"
MARK = "a part of a key"


def typed_strings(gaps, modules, root):
    """For each gap, the strings that its type allows, or None if there is no end to them.

    `modules` holds the gaps: it maps files under `root` to their syntax trees, which get altered.
    """
    # mypy reads `{part}` as `{(MARK, number, part)}`, which is easy to find among its results.
    for number, gap in enumerate(gaps):
        gap.value = ast.Tuple([ast.Constant(MARK), ast.Constant(number), gap.value])
    found = expression_types(modules, root) if gaps else {}
    by_number = {node.items[1].value: found.get(node.items[2]) for node in filter(is_mark, found)}
    return {gap: spellings(by_number.get(number)) for number, gap in enumerate(gaps)}


def is_mark(node):
    is_triple = isinstance(node, nodes.TupleExpr) and len(node.items) == 3
    return is_triple and isinstance(node.items[0], nodes.StrExpr) and node.items[0].value == MARK


def expression_types(modules, root):
    """A module that is given as text is checked anew, and the others may come from the cache."""
    options = Options()
    options.export_types = True
    options.cache_dir = str(CACHE)
    options.mypy_path = [str(root)]
    with TemporaryDirectory() as folder:
        sources = [copied(module, file, Path(folder)) for file, module in modules.items()]
        return build.build(sources, options).types


def copied(module, file, folder):
    """mypy may read the path although it has the text, so the two must agree."""
    path, text = folder / file, ast.unparse(module)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
    return BuildSource(str(path), name, text)


def spellings(type_):
    match type_ := types.get_proper_type(type_):
        case types.UnionType():
            each = [spellings(item) for item in type_.items]
            return None if None in each else set().union(*each)
        case types.NoneType():
            return {"None"}
        case types.LiteralType() if type_.is_enum_literal():
            return {format(resolve_name(type_.fallback.type.fullname)[type_.value])}
        case types.LiteralType():
            return {str(type_.value)}
        case types.Instance() if type_.last_known_value:
            return spellings(type_.last_known_value)
        case types.Instance() if type_.type.is_enum:
            return set(map(format, resolve_name(type_.type.fullname))) or None
        case types.Instance() if type_.type.fullname == "builtins.bool":
            return {"True", "False"}
    return None
