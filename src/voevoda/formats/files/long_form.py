"""Writes out the short forms that people type, so that a form can show every value in a field."""

from typing import Any

from voevoda.core.coercion import coerce
from voevoda.core.house_rules import HouseRules
from voevoda.formats.files.specs import DictOf, ListOf, Record, Spec, TupleOf


def long_form(spec: Spec, data: Any) -> Any:
    """`data` has canonical keys. What fits no form is left as it is."""
    match spec:
        case Record():
            return _record(spec, data)
        case DictOf() if isinstance(data, dict):
            return {str(key): long_form(spec.item, item) for key, item in data.items()}
        case ListOf() if data is not None:
            is_one = not isinstance(data, list) or _is_one_pair(spec, data)
            return [long_form(spec.item, item) for item in ([data] if is_one else data)]
        case TupleOf() if isinstance(data, str) and isinstance(
            pair := coerce(data, tuple[int, int]), list
        ):
            return [int(part) if part.strip().isdigit() else part for part in pair]
    return data


def _record(spec: Record, data: Any) -> Any:
    # House rules would expand into whole tables, of which a scenario keeps only its changes.
    if spec.model is not None and not issubclass(spec.model, HouseRules):
        data = spec.model.expand({} if data is None else data)
    if not isinstance(data, dict):
        return data
    fields = spec.fields
    return {
        k: long_form(fields[k], v) if k in fields and v is not None else v for k, v in data.items()
    }


def _is_one_pair(spec: ListOf, data: list[Any]) -> bool:
    return isinstance(spec.item, TupleOf) and bool(data) and isinstance(data[0], int | float)
