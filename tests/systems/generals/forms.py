"""For tests/generic/test_forms.py."""

from itertools import count

# The keys of a hired unit that a form asks for. Its name and figures of its own can only be typed.
ASKED = ("type", "count", "equipment", "training", "weapon", "armour", "features", "carried_by")


def plain(order, view, actor):
    """A form makes up the ids of hires, and always has a move or a strategy."""
    side = view.sides[actor]
    if view.phase == "campaign":
        order = {"move": "dig_in" if side.posture == "dug_in" else "camp", **order}
    else:
        order = {"strategy": "rally" if side.confused else "attack", **order}
    if order.get("strategy") == "parley":
        order.pop("accept_parley", None)
    if order.get("if_slow") == order.get("strategy"):
        order.pop("if_slow", None)
    if "hire" in order:
        ids = (id_ for number in count(1) if (id_ := f"{actor}_{number}") not in view.ids())
        sheets = (sheet for sheet in order.pop("hire").values() if "type" in sheet)
        if hires := {next(ids): {k: s[k] for k in ASKED if k in s} for s in sheets}:
            order["hire"] = hires
    return order
