"""Writing a campaign's troops into the scenario that the GM typed for their battle."""

from collections.abc import Mapping
from typing import Any

from voevoda.core.house_rules import overlay
from voevoda.core.schema import Model, by_id, canonical_keys


def laid_over(
    ours: dict[str, Any], side: Mapping[str, Any], key: str, sheet: type[Model]
) -> dict[str, Any]:
    """The ledger's troops as the GM has changed them under `key`, then those that he has added."""
    changes = {
        id_: canonical_keys(sheet.expand(typed), key, id_)
        for id_, typed in by_id(side.get(key), key).items()
    }
    return ours | {id_: overlay(ours.get(id_, {}), typed) for id_, typed in changes.items()}
