"""The rules on the manual's page of recipes, which each system's tests play."""

import re
from pathlib import Path

from tests.support import data

DOCS = Path(__file__).parent.parent / "docs"
_RECIPE = re.compile(r"^### (.*)\n(?:.*\n)*?```yaml\n((?:.*\n)*?)```", re.MULTILINE)


def recipes(system, page="recipes.md"):
    """Parts of a scenario, each by its heading as an id."""
    sections = (DOCS / page).read_text("utf-8").split("\n## ")
    [section] = (text for text in sections if text.startswith(f"[`{system}`]"))
    return {name.lower().replace(" ", "_"): data(text) for name, text in _RECIPE.findall(section)}
