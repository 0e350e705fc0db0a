"""Finds the f-strings that build a catalogue key, and lists the keys that each can give.

`python -m tests.generic.built_keys field` checks one system, or another folder such as `web`.
"""

import ast
import re
import sys
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from tests.generic.catalogues import CATALOGUES, PACKAGE, all_keys
from tests.generic.open_keys import open_keys
from tests.generic.typed_values import typed_strings
from tests.generic.written_values import WrittenValues

TAKES_A_PREFIX = re.compile(r"Term|_?terms")
# These are given only the end of a key, as the argument with this index.
NOTE_MAKERS = {"News": 0, "public_note": 1, "factions_note": 1, "force_note": 1, "troop_note": 1}


@dataclass
class Site:
    file: Path
    line: int
    shape: str  # `duel-fate-{}`
    gaps: list  # the `{...}` of the f-string
    values: list  # for each gap, the strings that can fill it, or None if they can't be listed
    is_prefix: bool  # of a Term, which names only the start of its keys

    def listed(self, open_shapes):
        """Its keys, or None if they can't be listed."""
        if None in self.values:
            return open_shapes.get(self.shape)
        return {self.shape.format(*parts) for parts in product(*self.values)}


def find_sites(folder, root):
    """The sites in a folder; `root` is where its imports start."""
    sites, modules = [], {}
    for file in sorted(path.relative_to(root) for path in folder.rglob("*.py")):
        module = ast.parse((root / file).read_text("utf-8"))
        complete_notes(module, file)
        if found := sorted(sites_in(module, file), key=lambda site: site.line):
            sites += found
            modules[file] = module
    typed = typed_strings([gap for site in sites for gap in site.gaps], modules, root)
    for site in sites:
        written = zip(site.gaps, site.values, strict=True)
        site.values = [narrowest(gap, typed[gap], values) for gap, values in written]
    return sites


def narrowest(gap, typed, written):
    if gap.conversion != -1 or gap.format_spec:  # `{part!r}` and `{part:02}` are spelt otherwise
        return None
    return typed & written if typed and written else typed or written


def complete_notes(module, file):
    """Gives each note its whole key, as an f-string."""
    if any(getattr(node, "name", None) in NOTE_MAKERS for node in module.body):
        return  # the makers pass their arguments on to one another
    catalogue = next(filter(CATALOGUES.__contains__, file.parent.parts), None)
    for call in ast.walk(module):
        if isinstance(call, ast.Call) and (index := NOTE_MAKERS.get(callee(call))) is not None:
            end = call.args[index]
            parts = end.values if isinstance(end, ast.JoinedStr) else [ast.FormattedValue(end, -1)]
            key = ast.JoinedStr([ast.Constant(f"{catalogue}-note-"), *parts])
            call.args[index] = ast.copy_location(key, end)


def callee(call):
    return ast.unparse(call.func).rpartition(".")[2]


def sites_in(module, file):
    written = WrittenValues(module)
    for node in ast.walk(module):
        if not isinstance(node, ast.JoinedStr):
            continue
        shape = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
        call = written.parents[node]
        taker = callee(call) if isinstance(call, ast.Call) and node in call.args else ""
        is_the_key = taker in ("Msg", "Term") and node is call.args[0]
        if is_the_key or taker in NOTE_MAKERS or looks_like_a_key(shape):
            gaps = [part for part in node.values if isinstance(part, ast.FormattedValue)]
            values = [written.strings(gap.value) for gap in gaps]
            is_prefix = bool(TAKES_A_PREFIX.fullmatch(taker))
            yield Site(file, node.lineno, shape, gaps, values, is_prefix)


def looks_like_a_key(shape):
    first, _, rest = shape.partition("-")
    if not re.fullmatch(r"[\w{}-]+", rest):
        return False
    return first in CATALOGUES or (first == "{}" and bool(re.search("[a-z]", rest)))


def faults(sites, known, open_shapes):
    for site in sites:
        place, keys = f"{site.file.as_posix()}:{site.line}", site.listed(open_shapes)
        if keys is None:
            yield f"{place}: can't list {site.shape}; give each part a Literal or an enum type"
        for key in sorted(keys or ()):
            if site.is_prefix and not any(other.startswith(f"{key}-") for other in known):
                yield f"{place}: no message starts with {key}-"
            elif not site.is_prefix and key not in known:
                yield f"{place}: no message {key}"


def main(name=""):
    system = PACKAGE / "systems" / name
    folder = system if name and system.is_dir() else PACKAGE / name
    if not folder.is_dir():
        return f"{name} is neither a system nor a folder of {PACKAGE}"
    sites, open_shapes = find_sites(folder, PACKAGE.parent), open_keys()
    found = list(faults(sites, all_keys(), open_shapes))
    keys = {key for site in sites for key in site.listed(open_shapes) or ()}
    print(*found, f"{len(sites)} sites, {len(keys)} keys, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
