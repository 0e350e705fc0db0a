"""For tests/generic/test_forms.py."""

from voevoda.systems.duel.tables.manoeuvres import MANOEUVRES

TYPED_ONLY = {"plan": "a list of conditions and declarations, which is a text rather than a form"}
NEVER_ALONE = ("SetPlan",)
RARE_ORDERS = [{"manoeuvre": "grab"}]


def plain(order, view, actor):
    prompt, order = view.prompts[actor], _declaration(order, view.fighters[actor])
    if "drama" in order:
        order["drama"] = list(dict.fromkeys(order["drama"]))
    if not prompt.chooses_colour:  # colours that are typed beside an attack are ignored
        return {key: value for key, value in order.items() if key not in ("renounce", "initiative")}
    # An empty order is a pass. Where a colour forbids that, a form with no manoeuvre repeats it.
    if "manoeuvre" not in order and prompt.colour == "red":
        order.setdefault("initiative", "red")
    if "manoeuvre" not in order and view.renounced.get(actor) == "blue":
        order.setdefault("renounce", "blue")
    return order


def _declaration(typed, fighter):
    """A form lists each instant once, under `instants`, and goes no farther than he can."""
    declared, instants = dict(typed), typed.get("instants", [])
    if (row := MANOEUVRES.get(typed.get("manoeuvre"))) and row.kind == "instant":
        instants = [*instants, declared.pop("manoeuvre")]
    declared["instants"] = [id_ for id_ in dict.fromkeys(instants) if id_ != "quick_defence"]
    if "to" in typed:
        metres = 2 * fighter.mobility if "action" in typed else fighter.mobility // 2
        here = round(fighter.position)
        declared["to"] = max(here - metres, min(here + metres, round(typed["to"])))
    if "otherwise" in typed:
        declared["otherwise"] = _declaration(typed["otherwise"], fighter) or []
    return {key: value for key, value in declared.items() if value != []}
