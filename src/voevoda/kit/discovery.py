"""Finding a system's actions and events, so that nobody has to list them."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def classes_in(base: type[T], *modules: ModuleType) -> list[type[T]]:
    """The subclasses that the modules define. A package stands for all its modules, by name."""
    return [
        found
        for module in modules
        for part in _with_submodules(module)
        for found in vars(part).values()
        if isinstance(found, type) and issubclass(found, base) and found.__module__ == part.__name__
    ]


def _with_submodules(module: ModuleType) -> Iterator[ModuleType]:
    yield module
    for found in iter_modules(getattr(module, "__path__", ())):
        yield import_module(f"{module.__name__}.{found.name}")
