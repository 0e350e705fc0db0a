"""What rules can say of a realm."""

from voevoda.core.schema import Id
from voevoda.kit.abilities.language import moments
from voevoda.kit.abilities.language.vocabulary import Figure, Moment, Names, Power, Roll, Vocabulary
from voevoda.systems.realm.abilities.questions import QUESTIONS
from voevoda.systems.realm.abilities.verbs import VERBS

_ARMY, _HOUSE, _PROVINCE, _CHARACTER = ("army",), ("side",), ("province",), ("character",)
_ARMY_BANS = ("move", "attack", "besiege", "defend", "disband", "retreat", "sally")


def _before_battle(message: str) -> Moment:
    return Moment(message, has_other=True, values={"strength": "subject"})


VOCABULARY = Vocabulary(
    figure_prefix="realm-stat",
    ability_prefix="realm-bonus",
    kinds=("army", "side", "province", "character"),
    fighters=("army", "character"),
    figures={
        **dict.fromkeys(
            ("strength", "attack_bonus", "defend_bonus", "speed", "order_cost"), Figure()
        ),
        "troops": Figure("stock"),
        "gold": Figure("stock", _HOUSE),
        "income": Figure(of=_HOUSE),
        "army_limit": Figure(of=_HOUSE),
        "wealth": Figure(of=_PROVINCE),
        "population": Figure("stock", _PROVINCE),
        "siege_turns": Figure(of=_PROVINCE),
        "siege_so_far": Figure("reading", _PROVINCE, full="siege_turns"),
        "hp": Figure("reading", _CHARACTER, full="max_hp"),
        "max_hp": Figure("reading", _CHARACTER),
    },
    moments={
        **moments.ROUND_MOMENTS,
        **moments.HARM_MOMENTS,
        **moments.DEATH_MOMENTS,
        **moments.MOVES,
        **moments.ENTERS,
        "arrives": Moment("realm-when-arrives"),
        "levies": Moment("realm-when-levies"),
        "disbands": Moment("realm-when-disbands", is_final=True),
        "declares_war": Moment("realm-when-declares_war", has_other=True),
        "betrays": Moment("realm-when-betrays", has_other=True),
        "fights": _before_battle("realm-when-fights"),
        "attacks": _before_battle("ability-when-attacks"),
        "attacked": _before_battle("ability-when-attacked"),
        "wins": Moment("realm-when-wins", has_other=True),
        "loses": Moment("realm-when-loses", has_other=True),
        "flees": Moment("realm-when-flees"),  # an army can retreat many times
        "besieges": Moment("realm-when-besieges", has_other=True),
        "captures": Moment("realm-when-captures", has_other=True),
        "falls": Moment("realm-when-falls", has_other=True),
        "loses_province": Moment("realm-when-loses_province", has_other=True),
        "loses_home": Moment("realm-when-loses_home", has_other=True),
    },
    can=("damage", "heal", "kill", "rout", "remove", "summon", "teleport", "set_terrain"),
    verbs=VERBS,
    questions=QUESTIONS,
    powers={
        "flies": Power("ability-power-flies", _ARMY),
        "impassable": Power("realm-power-impassable", _PROVINCE),
        "impregnable": Power("realm-power-impregnable", _PROVINCE),
    },
    bans={
        **dict.fromkeys(_ARMY_BANS, _ARMY),
        "levy": (*_ARMY, *_HOUSE, *_PROVINCE),
        "muster": (*_ARMY, *_HOUSE, *_PROVINCE),
        "give": _HOUSE,
    },
    ban_prefix="realm-ban",
    rolls={"battle": Roll(of=_ARMY)},
    types=(Names("realm-rank", ("lord", "great_lord", "king")),),
    tags=(Names("realm-tag", ("in_battle", "in_person")),),
    terrain=Names("realm-terrain", ("@terrain",)),
    place=Id,
    place_kind="province",
    distance="realm-distance",
    period="turn",
    holding_tables={"terrain": "abilities"},
    own_messages={
        "ability-piece-army": "realm-piece-army",
        "ability-piece-side": "realm-piece-side",
        "ability-piece-province": "realm-piece-province",
        "ability-role-own_side": "realm-role-own_side",
        "ability-role-that_side": "realm-role-that_side",
        "ability-role-other": "realm-role-other",
        "ability-for-good": "realm-for-good",
        "ability-limit-uses": "realm-limit-uses",
        "ability-when-battle_start": "realm-when-battle_start",
        "ability-did-captures": "realm-did-captures",
        "ability-did-arrives": "realm-did-arrives",
        "ability-if-some": "realm-if-some",
        "ability-if-at": "realm-if-at",
        "ability-do-leave": "realm-do-leave",
        "ability-do-take_out": "realm-do-take_out",
        "ability-do-result": "realm-do-result",
        "ability-arrived": "realm-arrived",
    },
)
