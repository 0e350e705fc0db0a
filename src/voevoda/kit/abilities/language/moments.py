"""The moments that systems share. A system lists those that it announces."""

from collections.abc import Mapping

from voevoda.kit.abilities.language.vocabulary import Moment, Party

HARM = "harm"  # the value of `hits` and `hurt`: the damage that is about to be taken

# The engine announces these by itself.
ROUND_MOMENTS = {
    "battle_start": Moment("ability-when-battle_start", has_subject=False, is_in_round=False),
    "round_start": Moment("ability-when-round_start", has_subject=False, is_in_round=False),
    "round_end": Moment("ability-when-round_end", has_subject=False),
}
# For a system that calls `Engine.harm`.
HARM_MOMENTS = {
    "hits": Moment("ability-when-hits", has_other=True, has_tags=True, values={HARM: "both"}),
    "hurt": Moment("ability-when-hurt", has_other=True, has_tags=True, values={HARM: "both"}),
}
# For one that calls `Engine.died`.
DEATH_MOMENTS = {
    "dies": Moment("ability-when-dies", has_other=True, other="killer", is_final=True),
    "kills": Moment("ability-when-kills", has_other=True, other="victim", is_final=True),
}
FLEES = {"flees": Moment("ability-when-flees", is_final=True)}
MOVES = {"moves": Moment("ability-when-moves")}  # once it has stopped
ENTERS = {"enters": Moment("ability-when-enters")}  # each cell on its way
ARRIVES = {"arrives": Moment("ability-when-arrives")}  # the engine announces it for `summon`


def attack_moments(attacker: tuple[str, ...], target: tuple[str, ...]) -> Mapping[str, Moment]:
    """For a system that calls `Engine.attack`, given the values of each party."""

    def moment(message: str, own: tuple[str, ...], others: tuple[str, ...]) -> Moment:
        values: dict[str, Party] = dict.fromkeys(own, "subject")
        values |= dict.fromkeys(others, "other")
        return Moment(message, has_other=True, has_tags=True, values=values)

    return {
        "attacks": moment("ability-when-attacks", attacker, target),
        "attacked": moment("ability-when-attacked", target, attacker),
    }
