"""How many round trips by post the first 16 exchanges of the starter duel take.

The default bot stands in for both players. See docs/benchmarks.md.
"""

from statistics import mean, median

from voevoda import api
from voevoda.core.dice.sampled import Sampled
from voevoda.formats.files.yaml import parse_yaml
from voevoda.referee.bots import default_bot
from voevoda.referee.game import Game
from voevoda.referee.position import dump_orders, load_orders
from voevoda.referee.turn_seeds import SeedSource

EXCHANGES = 16
DUELS = 400


def trips(seed: int, *, takes_plan: bool) -> int | None:
    """A trip is a wait for the players' answers, or a post that needed none.

    None if the duel is over sooner.
    """
    game, _ = Game.start(parse_yaml(api.example("duel"), "").data, SeedSource(seed))
    dice, count, played = Sampled(f"players/{seed}"), 0, 0
    while played < EXCHANGES:
        if game.is_over:
            return None
        waits = 0
        while owing := game.owing():
            waits += 1
            position = game.position
            given = load_orders(position.system, game.head.orders)
            for side in owing:
                view = position.view(position.viewer(side), given)
                actors = [one.actor for one in game.statuses(side)]
                chosen = default_bot(position.system, view, side, actors, dice)
                orders = dump_orders(position.system, {side: chosen})[side]
                for order in orders.values():
                    order["keep_on"] = takes_plan and "manoeuvre" in order
                game.submit(side, orders)
        game.turn()
        count, state = count + max(waits, 1), game.position.state
        played = 2 * (state.round - 1) + state.exchange - 1 + game.is_over
    return count


def main() -> None:
    for label, takes_plan in (("Declaring each exchange", False), ("With the ready plan", True)):
        counts = [n for seed in range(DUELS) if (n := trips(seed, takes_plan=takes_plan))]
        within = sum(count <= 8 for count in counts) / len(counts)
        print(
            f"{label}: {len(counts)} of {DUELS} duels last; median {median(counts):g} trips, "
            f"mean {mean(counts):.1f}, at most {max(counts)}; {within:.0%} take 8 or fewer"
        )


if __name__ == "__main__":
    main()
