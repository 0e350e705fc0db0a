"""For tests/generic/test_forms.py."""

NEVER_ALONE = ("Muster",)
TYPED_ONLY = {"muster": "an army in the field can't take it; the house's form asks for it in `new`"}


def plain(order, view, actor):
    """Naming an army's own commander says nothing."""
    if actor in view.armies and order.get("commander") == view.armies[actor].commander:
        return {key: value for key, value in order.items() if key != "commander"}
    return order
