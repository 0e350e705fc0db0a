"""The Russian names that posts print, which players type back."""

from collections.abc import Mapping
from typing import Any

from voevoda.core.spelling import canonical

ACTIONS = {
    "стоять": "hold",
    "переместиться": "move",
    "марш": "move",
    "осторожный_марш": "cautious_move",
    "форсированный_марш": "forced_march",
    "атаковать": "attack",
    "атака": "attack",
    "натиск": "charge",
    "обход": "flank",
    "окопаться": "dig_in",
    "окапывание": "dig_in",
    "отрыв": "disengage",
    "отход": "withdraw",
    "сплочение": "rally",
    "пополнение": "recover",
    "оторваться": "disengage",
    "отступить": "withdraw",
    "сплотиться": "rally",
    "пополниться": "recover",
    "артиллерийский_удар": "artillery_strike",
    "артудар": "artillery_strike",
    "авиаудар": "air_strike",
}
MISSIONS = {"на_поражение": "attack", "по_укреплениям": "cover", "на_подавление": "morale"}
GRADES = {"легкая": "light", "средняя": "medium", "тяжелая": "heavy", "комплексная": "complex"}


def translated(data: Any, key: str, names: Mapping[str, str]) -> Any:
    """A typed mapping, with a Russian value of that key put into English."""
    if not isinstance(data, dict):
        return data
    return {
        typed: names.get(canonical(value).replace("ё", "е"), value)
        if canonical(str(typed)) == key and isinstance(value, str)
        else value
        for typed, value in data.items()
    }
