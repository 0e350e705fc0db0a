"""The arithmetic behind a line of the story."""

from collections.abc import Iterable

from voevoda.core.messages import Msg, Text, dice_label, joined, sum_of
from voevoda.core.system import Names
from voevoda.kit.character_sheet import Check, tell_pool
from voevoda.kit.terms import Terms, total
from voevoda.systems.field.events import Attacked, MoraleRolled, Payment
from voevoda.systems.field.mechanics.blow import face_needed, least_face


def payment(paid: Payment, names: Names) -> Text:
    cost: Text = Msg("field-points", count=paid.cost)
    if any(by > 0 for _, by in paid.terms[1:]):
        cost = joined((cost, " (", sum_of(_labelled(paid.terms)), ")"), "")
    return Msg("field-paid", payer=names[paid.payer], cost=cost, left=paid.left)


def checks(
    rolled: Iterable[tuple[str, Check]], faces: Iterable[tuple[int, ...]], names: Names
) -> Text:
    told = (
        joined((names[id_], tell_pool(dice, sure=check.sure)), " — ")
        for (id_, check), dice in zip(rolled, faces, strict=False)  # a coin may follow
    )
    return joined(told, "; ")


def attack(event: Attacked) -> Text:
    """The face that each die needs: what helps the attacker is taken off it."""
    to_hit, armour = event.to_hit, event.armour
    parts: list[Text] = [
        "?" if to_hit is None else to_hit,
        "−" if (armour or 0) < 0 else "+",
        Msg("field-term-armour"),
        "?" if armour is None else abs(armour),
        *_continued(event.armour_terms, "field-armour"),
        *_continued(tuple((name, -by) for name, by in event.attack_terms), "field-term"),
    ]
    if to_hit is not None and armour is not None:
        needed = face_needed(to_hit, armour, event.attack_terms, event.armour_terms)
        parts += ["=", needed]
        if event.natural_rolls and needed != (least := least_face(needed, natural_rolls=True)):
            parts.append(Msg("field-only-20" if needed > least else "field-never-1"))
    faces = joined(sorted(event.faces[0], reverse=True), " ")
    told = Msg("field-attack-dice", faces=faces, needed=joined(parts, " "), hits=event.hits)
    return joined((told, Msg("field-impact", damage=event.impact)), "; ") if event.impact else told


def morale(event: MoraleRolled) -> Text:
    rolled = sum(event.faces[0])
    parts: list[Text] = [dice_label(event.faces[0]), rolled]
    if event.spirit is None:
        parts += ["+", Msg("field-term-morale"), "?", *_continued(event.terms, "field-term")]
    else:
        terms = (*event.spirit, *event.terms)
        parts += [*_continued(terms, "field-term"), "=", rolled + total(terms)] if terms else []
    return joined(parts, " ")


def _labelled(terms: Terms, prefix: str = "field-term") -> list[tuple[Text, int]]:
    return [(Msg(f"{prefix}-{name}"), value) for name, value in terms]


def _continued(terms: Terms, prefix: str) -> list[Text]:
    signed = _labelled(terms, prefix)
    return [part for label, by in signed for part in ("−" if by < 0 else "+", label, abs(by))]
