"""JSON that reads well in a diff."""

import json
from typing import Any

_MAX_LINE_LENGTH = 200


def to_json(value: Any, indent: str = "") -> str:
    """Indented, but with each short part on a line of its own."""
    line, inner = json.dumps(value, ensure_ascii=False), f"{indent}  "
    if len(line) <= _MAX_LINE_LENGTH or not isinstance(value, dict | list):
        text = line
    elif isinstance(value, dict):
        parts = (f"{to_json(key, inner)}: {to_json(item, inner)}" for key, item in value.items())
        text = "{" + ",".join(f"\n{inner}{part}" for part in parts) + f"\n{indent}}}"
    elif any(isinstance(item, dict) for item in value):
        text = "[" + ",".join(f"\n{inner}{to_json(item, inner)}" for item in value) + f"\n{indent}]"
    else:
        text = line
    return text if indent else f"{text}\n"
