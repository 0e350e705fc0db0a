"""Asks mypy what the `{...}` of an f-string can be."""

import ast
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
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
    texts = {file: ast.unparse(module) for file, module in modules.items()}
    # In a process of its own, as mypy retunes the garbage collector and keeps much memory.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        found = pool.submit(marked_strings, texts, root).result() if gaps else {}
    return {gap: found.get(number) for number, gap in enumerate(gaps)}


def marked_strings(texts, root):
    found = expression_types(texts, root)
    marks = filter(is_mark, found)
    return {mark.items[1].value: spellings(found.get(mark.items[2])) for mark in marks}


def is_mark(node):
    is_triple = isinstance(node, nodes.TupleExpr) and len(node.items) == 3
    return is_triple and isinstance(node.items[0], nodes.StrExpr) and node.items[0].value == MARK


def expression_types(texts, root):
    """A module that is given as text is checked anew, and the others may come from the cache."""
    options = Options()
    options.export_types = True
    options.cache_dir = str(CACHE)
    options.mypy_path = [str(root)]
    with TemporaryDirectory() as folder:
        sources = [copied(text, file, Path(folder)) for file, text in texts.items()]
        return build.build(sources, options).types


def copied(text, file, folder):
    """mypy may read the path although it has the text, so the two must agree."""
    path = folder / file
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
