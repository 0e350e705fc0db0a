"""Follows a name to the strings written out in its own module, where mypy sees only `str`.

So `for key in _COLUMNS` and `for mark, shown in {"hit": ...}.items()` need no annotation,
nor does a private function's parameter, if each call gives it a string that is written out.
It doesn't notice a collection that is altered under another name.
"""

import ast

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, *COMPREHENSIONS)
READING_METHODS = ("items", "keys", "values", "get", "index")


class NotWritten(Exception):
    """The value comes from somewhere else: an argument, a call, another module."""


class WrittenValues:
    def __init__(self, module):
        self.parents = {
            child: node for node in ast.walk(module) for child in ast.iter_child_nodes(node)
        }

    def strings(self, node):
        """Every string that the expression can be, or None if they aren't all written out."""
        try:
            found = self.values(node)
        except (NotWritten, RecursionError):  # the latter if a name is defined by itself
            return None
        if all(isinstance(value, ast.Constant) for value in found):
            return {str(value.value) for value in found} or None
        return None

    def values(self, node):
        match node:
            case ast.Constant() | ast.Tuple() | ast.List() | ast.Set() | ast.Dict():
                return [node]
            case ast.IfExp():
                return self.values(node.body) + self.values(node.orelse)
            case ast.Subscript(slice=ast.Name() | ast.Attribute()):
                return self.each_value(self.entries(node.value))
            case ast.Name():
                bindings = self.bindings(node)
                return self.each_value(value for name in bindings for value in self.bound(name))
        raise NotWritten

    def each_value(self, nodes):
        return [value for node in nodes for value in self.values(node)]

    def entries(self, container):
        """What `container[index]` can give."""
        found = self.values(container)
        if all(isinstance(each, ast.Dict) and None not in each.keys for each in found):
            return [value for each in found for value in each.values]
        return [item for each in found for item in self.items(each, of=ast.Tuple | ast.List)]

    def items(self, iterable, of=ast.AST):
        """What a loop over it gives."""
        match iterable:
            case ast.Call(func=ast.Attribute(value=mapping, attr="items")):
                pairs = zip(self.items(mapping, of=ast.Dict), self.entries(mapping), strict=True)
                return [ast.Tuple(list(pair)) for pair in pairs]
        found = []
        for each in self.values(iterable):
            items = each.keys if isinstance(each, ast.Dict) else getattr(each, "elts", None)
            if not isinstance(each, of) or items is None or None in items:
                raise NotWritten
            for item in items:
                found += self.items(item.value) if isinstance(item, ast.Starred) else [item]
        return found

    def bound(self, target):
        """The expressions that an assignment or a loop gives to this target."""
        match parent := self.parents[target]:
            case ast.Assign() | ast.AnnAssign() | ast.NamedExpr():
                return [parent.value] if parent.value else []
            case ast.arguments():
                return self.passed(target, self.parents[parent])
            case ast.For() | ast.comprehension():
                return self.items(parent.iter)
            case ast.Tuple():
                rows = [
                    self.items(row, of=ast.Tuple) for row in self.each_value(self.bound(parent))
                ]
                if all(len(row) == len(parent.elts) for row in rows):
                    return [row[parent.elts.index(target)] for row in rows]
        raise NotWritten

    def passed(self, parameter, function):
        """What the calls of a module's private function give to its parameter."""
        module = self.parents[function]
        if not isinstance(module, ast.Module) or function.name[0] != "_" or function.decorator_list:
            raise NotWritten
        uses = [node for node in ast.walk(module) if function.name in names_in(node)]
        calls = [self.parents[use] for use in uses]
        if [getattr(call, "func", None) for call in calls] != uses:  # it is passed on as a value
            raise NotWritten
        return [argument(call, parameter, function.args) for call in calls]

    def bindings(self, name):
        """The targets that set the name, in the nearest scope that has any."""
        scope = name
        while scope := self.scope_of(scope):
            uses = [node for node in ast.walk(scope) if name.id in names_in(node)]
            own = [use for use in uses if self.scope_of(use) is scope and not is_read(use)]
            if own:
                if any(map(self.alters, uses)):
                    raise NotWritten
                return own
        raise NotWritten

    def scope_of(self, node):
        while (node := self.parents.get(node)) and not isinstance(node, (*SCOPES, ast.Module)):
            pass
        return node

    def alters(self, use):
        match parent := self.parents[use]:
            case ast.Subscript() if parent.value is use:
                return not isinstance(parent.ctx, ast.Load)
            case ast.Attribute():
                return parent.attr not in READING_METHODS and not hasattr(str, parent.attr)
        return isinstance(use, ast.Global | ast.Nonlocal)


def argument(call, parameter, signature):
    positional = [*signature.posonlyargs, *signature.args]
    if any(isinstance(each, ast.Starred) for each in call.args[: len(positional)]):
        raise NotWritten
    if parameter is signature.vararg:
        return ast.Tuple(call.args[len(positional) :])
    given = {each.arg: value for each, value in zip(positional, call.args, strict=False)}
    given |= {keyword.arg: keyword.value for keyword in call.keywords}
    if parameter.arg not in given:
        raise NotWritten
    return given[parameter.arg]


def names_in(node):
    match node:
        case ast.Name(id=name) | ast.arg(arg=name) | ast.MatchAs(name=name):
            return [name]
        case ast.alias():
            return [node.asname or node.name]
        case ast.Global() | ast.Nonlocal():
            return node.names
    return []


def is_read(use):
    return isinstance(use, ast.Name) and isinstance(use.ctx, ast.Load)
