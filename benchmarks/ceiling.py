"""How far any bot can get against the default one in the mirrored `generals`. See docs/bots.md.

The battle is solved backwards over casualties and position, so no figure is sampled. Leaders'
misfortunes are left out, and so is the indirect attack, whose worth depends on past rounds.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from voevoda.bots.equilibrium import equilibrium
from voevoda.core.dice.enumerated import outcomes
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import GM
from voevoda.formats.files.yaml import read_yaml
from voevoda.referee.game_setup import read_scenario
from voevoda.systems.generals.bot.appraisal import fighting_strategies, lead_of, prospect
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.view import View

SYSTEM, SCENARIO = read_scenario(
    read_yaml(str(Path(__file__).parent / "mirrored/generals.yaml")).data
)
START = SYSTEM.start(SCENARIO, Sampled(0)).state
OWN, ENEMY = START.sides
WIPED_OUT = 100


class Standing(NamedTuple):
    lost: int
    enemy_lost: int
    advantage: int


# The chance to win as the real part and the chance to lose as the imaginary, to be summed as one.
Chances = complex
WON, LOST = 1 + 0j, 1j
# Given a position, and the chances of a strategy with a reply to slow ones: the chances as played.
Player = Callable[[Standing, Callable[[str, str], Chances]], Chances]


@cache
def field_at(standing: Standing) -> Battlefield:
    own = replace(START.sides[OWN], casualties=standing.lost, position=max(0, standing.advantage))
    enemy = replace(
        START.sides[ENEMY], casualties=standing.enemy_lost, position=max(0, -standing.advantage)
    )
    return Battlefield(SYSTEM.rules, replace(START, sides={OWN: own, ENEMY: enemy}))


def view_at(standing: Standing) -> View:
    return SYSTEM.view(field_at(standing).battle, GM, {})


@cache
def default_mix(standing: Standing) -> Counter[str]:
    mix: Counter[str] = Counter()
    for orders, chance in outcomes(partial(SYSTEM.bot, view_at(standing), ENEMY)):
        mix[orders[ENEMY].strategy] += chance
    return mix


@cache
def chances(player: Player, standing: Standing) -> Chances:
    if max(standing.lost, standing.enemy_lost) >= WIPED_OUT:
        return WON * (standing.lost < WIPED_OUT) + LOST * (standing.enemy_lost < WIPED_OUT)
    field, rows = field_at(standing), SYSTEM.rules.strategies
    lead = lead_of(field, OWN)

    @cache
    def met(own: str, answer: str) -> Chances:
        if "full_retreat" in (own, answer):
            return WON * (own != "full_retreat") + LOST * (answer != "full_retreat")
        return sum(
            chance
            * chances(
                player, Standing(standing[0] + taken, standing[1] + dealt, standing[2] + gained)
            )
            for (dealt, taken, gained), chance in prospect(
                field, OWN, own, answer, lead
            ).chances.items()
        )

    def played(strategy: str, reply: str) -> Chances:
        return sum(
            chance
            * met(reply if rows[answer].slow and not rows[strategy].slow else strategy, answer)
            for answer, chance in default_mix(standing).items()
        )

    return player(standing, played)


def strong(standing: Standing, played: Callable[[str, str], Chances]) -> Chances:
    matrix = SYSTEM.matrix(view_at(standing), OWN)
    mix = zip((plan[OWN] for plan in matrix.plans), equilibrium(matrix.payoffs)[0], strict=True)
    return sum(p * played(o.strategy, o.if_slow or o.strategy) for o, p in mix if p)


def best_reply(standing: Standing, played: Callable[[str, str], Chances]) -> Chances:
    names = [n for n in fighting_strategies(field_at(standing), OWN) if n != "indirect_attack"]
    return max((played(a, b) for a in names for b in names), key=lambda c: c.real - c.imag)


if __name__ == "__main__":
    for name, player in (("strong", strong), ("the best reply to default", best_reply)):
        found = chances(player, Standing(0, 0, 0))
        won, lost = found.real, found.imag
        print(f"{name}: wins {won:.1%}, loses {lost:.1%}; {won / (won + lost):.1%} of decided")
