"""For tests/generic/test_forms.py."""

NEVER_ALONE = ("Step",)  # it follows an attack
RARE_ORDERS = [{"shoot": "any", "then_to": [4, 1]}, {"check": "oratory"}]


def plain(order, view, actor):
    """A typed path may start with the cell where the unit stands. Only a unit's `wait` counts."""
    if actor not in view.units and order.get("move") == "wait":
        return {key: value for key, value in order.items() if key != "move"}
    if actor in view.units and order.get("path", [])[:1] == [list(view.units[actor].at)]:
        rest = {key: value for key, value in order.items() if key != "path"}
        return rest | (
            {"path": order["path"][1:]} if order["path"][1:] else {"to": order["path"][0]}
        )
    return order
