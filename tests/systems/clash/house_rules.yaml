# Berserkers have half as much BR again once their army has lost a unit, and never retreat.
berserkers:
  house_rules:
    abilities:
      fury:
        name: Fury
        do:
          - {br: +50%, if: {lost: {at_least: 1}}}
          - {cannot: retreat}

# Slingers roll their dice once before the first round, with no reply.
slingers:
  house_rules:
    abilities:
      first_shot: {name: First shot, when: {round: 1}, do: volley}
    unit_types:
      slingers: {traits: [first_shot]}

# A dragon gives the enemy −1 morale for as long as it is committed.
dragon:
  house_rules:
    abilities:
      terror: {name: Terror, if: {self: committed}, to: enemy_side, do: {morale: -1}}

# Each battery lets one infantry unit hit on 15 instead of 16.
battery:
  house_rules:
    abilities:
      support:
        name: Fire support
        when: commits
        to: {friend: true, type: infantry, committed: true, not: {has: support}, highest: br}
        do: {attack: +1}
        for: 0

# After each round the necromancer adds 1 BR of zombies for every living unit destroyed, at most
# 3 in a battle.
necromancer:
  house_rules:
    abilities:
      harvest:
        name: Harvest
        when: {dies: {not: {has: undead}}}
        do: {counter: {corpses: +1}}
        uses: 3
      raising:
        name: Raising the dead
        when: round_end
        if: {counter: {corpses: {at_least: 1}}}
        do:
          - {summon: {name: Zombies, br: 1, undead: true}, count: {counter: corpses}}
          - {counter: {corpses: {set: 0}}}

# A fire ship scores three sure hits in the round when it is committed, and is then gone.
fire_ship:
  house_rules:
    abilities:
      blaze:
        name: Blaze
        when: commits
        do:
          - {damage: 3, kind: fire, to: enemy_side}
          - die
