"""Parts of the story's lines that several events share."""

from collections.abc import Iterable

from voevoda.core.messages import Term, Text, joined
from voevoda.core.system import Names
from voevoda.kit.character_sheet import Check, tell_pool
from voevoda.kit.terms import Terms


def checks(
    rolled: Iterable[tuple[str, Check]], faces: Iterable[tuple[int, ...]], names: Names
) -> Text:
    told = (
        joined((names[id_], tell_pool(dice, sure=check.sure)), " — ")
        for (id_, check), dice in zip(rolled, faces, strict=False)  # a coin may follow
    )
    return joined(told, "; ")


def listed(name: Text, parts: list[Text]) -> Text:
    """`Name: one, two.`"""
    return joined((name, ": ", joined(parts), "."), "")


def labelled(terms: Terms, prefix: str = "field-term") -> list[tuple[Text, int]]:
    return [(Term(prefix, name), value) for name, value in terms]


def continued(terms: Terms, prefix: str) -> list[Text]:
    """The terms as more of a sum that has begun: `+ flank 2 − wavering 2`."""
    signed = labelled(terms, prefix)
    return [part for label, by in signed for part in ("−" if by < 0 else "+", label, abs(by))]
